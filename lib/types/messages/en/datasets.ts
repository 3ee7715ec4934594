export const datasets = {
  "dataset.unreadable": "The data set needs this file, and it cannot be read. {detail}",
  "dataset.badName": "Use lower-case letters, digits and underscores, starting with a letter.",
  "dataset.repeatedName": "Another view or table is already called “{name}”.",
  "dataset.noDialect": "Offer the table in at least one dialect.",
} as const;

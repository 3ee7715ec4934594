export const datasets = {
  "dataset.unreadable": "{file}: The data set needs this file, and it cannot be read. {detail}",
  "dataset.badYaml": "{file}:{line}: This is not valid YAML. {detail}",
  "dataset.badField": "{file}:{line}: “{field}” is not valid. {detail}",
  "dataset.badName": "Use lower-case letters, digits and underscores, starting with a letter.",
  "dataset.repeatedName": "Another view or table is already called “{name}”.",
  "dataset.noDialect": "Offer the table in at least one dialect.",
} as const;

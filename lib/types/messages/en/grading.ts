export const grading = {
  "grade.failed": "A statement failed: {error}",
  "grade.noQuery": "There is no query to judge. End with a SELECT.",
  "grade.columns":
    "The answer has {expected, plural, one {# column} other {# columns}} ({names}), but yours has {actual}.",
  "grade.rows":
    "{sameCount, select, true {The number of rows is right, but some values differ.} other {The answer has {expected, plural, one {# row} other {# rows}}, but yours has {actual, number}.}}",
  "grade.order": "The rows are right, but from row {row, number} they are not in the order asked for, by {names}.",
  "grade.otherData":
    "These rows are right for this sample, but not for a second one made with another seed. The answer has to be computed from the tables, and hold for any data.",
  "grade.notAllowed": "This challenge does not take statements of the kind “{kind}”. It takes: {allowed}.",
  "grade.locked": "This challenge keeps {name} as it is.",
  "grade.tooManyExpected": "A challenge’s answer may have at most {limit, number} rows.",
} as const;

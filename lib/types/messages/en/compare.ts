export const compare = {
  "compare.help":
    "Run generated queries on Shuffle Lab and on a Hive started for the purpose, and compare the answers.",
  "compare.seedHelp": "decides the tables’ rows and the queries",
  "compare.countHelp": "how many queries to run",
  "compare.jobsHelp": "the share of queries that join, group or sort, which take Hive a second or so each",
  "compare.recordHelp": "write Hive’s answers to this file as a test case",
  "compare.badNumber": "It must be a whole number.",
  "compare.case": "Query {index}: {verdict} {settings}\n  {sql}\n  Hive:        {hive}\n  Shuffle Lab: {ours}",
  "compare.total": "{verdict}: {count, number}",
  "compare.agree": "same answer",
  "compare.bothFailed": "both failed",
  "compare.refused": "refused as unsupported",
  "compare.hiveDefect": "Hive agrees once optimisations are off",
  "compare.hiveHung": "Hive never answered",
  "compare.failed": "only Shuffle Lab failed",
  "compare.different": "silent difference",
} as const;

export const terminal = {
  "sql.help": "run SQL scripts, each in a fresh warehouse, and print their rows and metrics",
  "sql.help.script":
    "SQL files, or - for standard input; a data/ folder beside one is /data, and an s3/ folder is s3://",
  "sql.help.dialect": "the engine whose SQL the scripts are in",
  "sql.help.dataset": "load a sample data set by name, or your own by folder; may be repeated",
  "sql.help.scale": "how many copies of the sample the data sets’ large tables stand for",
  "sql.help.seed": "the seed for the data sets and for rand()",
  "sql.help.json": "print one line of JSON for each statement",
  "sql.help.keepGoing": "carry on after a statement fails",
  "sql.help.cluster": "run on a real HiveServer2 instead: hive2://[USER@]HOST:PORT[/DATABASE]",
  "sql.badNumber": "It must be a whole number of at least {minimum}.",
  "sql.clusterDialect": "--cluster speaks to HiveServer2, so the dialect must be hive.",
  "sql.cannotStart": "{reason} {hint}",
  "sql.noDataset":
    "There is no data set “{name}”. The samples are {known}, and any folder with a dataset.yaml will do.",
  "sql.tooMuchData": "The data/ and s3/ folders beside {script} hold more than the {limit} that Shuffle Lab will load.",
  "sql.rows":
    "{count, plural, one {# row} other {# rows}}{cut, select, true {, the first {shown} shown. --json prints them all} other {}}",
  "sql.scan":
    "Scan {table}: {total, plural, =0 {} other {{read, number} of # partitions, }}{files, plural, one {# file} other {# files}}, {bytes}, rows: {rows}",
  "sql.stage":
    "Stage {id} ({operations}): {mappers, plural, one {# mapper} other {# mappers}}, {reducers, plural, =0 {no shuffle} one {# reducer, {bytes} shuffled, rows: {rows}} other {# reducers, {bytes} shuffled, rows: {rows}}}",
  "sql.heaviestKey": "  Heaviest key {key}, rows: {rows}",
  "sql.join": "Join ({strategy}): {reason}",
  "sql.bill": "Billed {bytes}: {dollars}",
  "sql.scale": "Rows are the sample’s. Metrics are projected to {scale, number, ::precision-integer} times its size.",
  "sql.notice": "{level, select, warning {Warning: } other {}}{message}",
  "sql.error":
    "{code, select, unsupported {not supported} limit {over a limit} cancelled {cancelled} other {{code} error}}: {message}",
  "sql.engineText": "On the real engine, look for: {text}",
} as const;

import { INT } from "../../types/sql-type";
import { scalar } from "../define";
import { date } from "./parameters";

export const dateFunctions = ["year", "month", "day"].map((name) =>
  scalar({
    signature: `${name}(date)`,
    help: `The ${name} of a date.`,
    takes: [date],
    returns: INT,
    sql: (value) => `CAST(${name}(${value}) AS INTEGER)`,
  }),
);

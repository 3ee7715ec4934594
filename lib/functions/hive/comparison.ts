import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { BOOLEAN, isComplex, isInteger, isText, typeName, type SqlType } from "../../types/sql-type";
import { caseOperator, comparisonOperators, type Unify } from "../common/comparison";
import { logicOperators } from "../common/logic";
import { parameter } from "../define";
import type { Argument } from "../definition";
import { comparisonType, meetAll, narrowedTypes, unifyBranches } from "./coercion";
import { numberLiteral } from "./literals";

const EQUALITIES = ["=", "<>", "<=>", "in"];

/** TypeCheckProcFactory reads a string literal as the type of the column beside it, where it can. */
function readBeside(argument: Argument, column: SqlType): Argument {
  const { type, literal } = argument;
  if (!isText(type) || typeof literal !== "string") return argument;
  if (column.kind === "char") return { type: { kind: "char", length: Math.max(column.length, literal.length) } };
  if (column.kind === "float") return { type: column };
  const exact = isInteger(column)
    ? /^-?(\d{1,19})$/
    : column.kind === "decimal"
      ? /^-?(\d{1,18}(\.\d{1,18})?)$/
      : undefined;
  const digits = exact?.exec(literal)?.[1];
  return digits === undefined ? argument : { type: numberLiteral(digits).type, literal };
}

const unifyCompared: Unify = (call, args) => {
  const column = args.find(({ literal }) => literal === undefined);
  const read = column ? args.map((arg) => readBeside(arg, column.type)) : args;
  const type = meetAll(call, narrowedTypes(read), comparisonType);
  if (isComplex(type) && !EQUALITIES.includes(call.name)) throw call.mismatch();
  // DuckDB tells apart maps that hold the same entries in another order.
  if (typeName(type).includes("map<")) throw unsupported(message("function.comparingMaps"));
  return type;
};

export const comparisonFunctions = [
  ...comparisonOperators(unifyCompared),
  ...logicOperators(parameter((type) => !isComplex(type), BOOLEAN)),
  caseOperator(unifyBranches),
];

import { message } from "../../types/message";
import { unsupported } from "../../types/sql-error";
import { BOOLEAN, isComplex, typeName } from "../../types/sql-type";
import { caseOperator, comparisonOperators, type Unify } from "../common/comparison";
import { logicOperators } from "../common/logic";
import { parameter } from "../define";
import { comparisonType, meetAll, narrowedTypes, unifyBranches } from "./coercion";

const EQUALITIES = ["=", "<>", "<=>", "in"];

const unifyCompared: Unify = (call, args) => {
  const type = meetAll(call, narrowedTypes(args), comparisonType);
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

import { BOOLEAN, isComplex, isInteger } from "../../types/sql-type";
import { caseOperator, comparisonOperators, type Unify } from "../common/comparison";
import { logicOperators } from "../common/logic";
import { parameter } from "../define";
import { comparisonType, decimalTypeOf, meetAll, unifyBranches } from "./coercion";

const unifyCompared: Unify = (call, args) => {
  // Beside a decimal, an integer literal needs only its own digits, so that the column is seldom cast.
  const hasDecimal = args.some(({ type }) => type.kind === "decimal");
  const types = args.map((arg) => (hasDecimal && isInteger(arg.type) ? decimalTypeOf(arg) : arg.type));
  return meetAll(call, types, comparisonType);
};

export const comparisonFunctions = [
  ...comparisonOperators(unifyCompared),
  ...logicOperators(parameter((type) => !isComplex(type), BOOLEAN)),
  caseOperator(unifyBranches),
];

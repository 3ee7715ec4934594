import { BOOLEAN } from "../../types/sql-type";
import { anything, operator, repeated, type Parameter } from "../define";
import type { ScalarFunction } from "../definition";

const TESTS = { istrue: "IS TRUE", isnottrue: "IS NOT TRUE", isfalse: "IS FALSE", isnotfalse: "IS NOT FALSE" };

/** The operators of three-valued logic. Dialects differ only in what they take as a `condition`. */
export function logicOperators(condition: Parameter): ScalarFunction[] {
  return [
    operator("and", [condition, repeated(condition)], { returns: BOOLEAN, sql: (...all) => `(${all.join(" AND ")})` }),
    operator("or", [condition, repeated(condition)], { returns: BOOLEAN, sql: (...all) => `(${all.join(" OR ")})` }),
    operator("not", [condition], { returns: BOOLEAN, sql: (value) => `(NOT ${value})` }),
    operator("isnull", [anything], { returns: BOOLEAN, sql: (value) => `(${value} IS NULL)` }),
    operator("isnotnull", [anything], { returns: BOOLEAN, sql: (value) => `(${value} IS NOT NULL)` }),
    ...Object.entries(TESTS).map(([name, test]) =>
      operator(name, [condition], { returns: BOOLEAN, sql: (value) => `(${value} ${test})` }),
    ),
  ];
}

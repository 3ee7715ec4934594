import { BOOLEAN, type SqlType } from "../../types/sql-type";
import { anything, operator, repeated, type Call, type Sql } from "../define";
import type { Argument, ScalarFunction } from "../definition";

/** The one type that the arguments are brought to. Throws if there is none. */
export type Unify = (call: Call, args: Argument[]) => SqlType;

export function comparisonOperators(unify: Unify): ScalarFunction[] {
  const comparison = (name: string, sql: Sql): ScalarFunction =>
    operator(name, [anything, repeated(anything)], {
      resolve(call, ...args) {
        const type = unify(call, args);
        return { params: args.map(() => type), returns: BOOLEAN, sql };
      },
    });
  return [
    ...["=", "<>", "<", "<=", ">", ">="].map((name) => comparison(name, (a, b) => `(${a} ${name} ${b})`)),
    comparison("<=>", (a, b) => `(${a} IS NOT DISTINCT FROM ${b})`),
    comparison("in", (value, ...candidates) => `(${value} IN (${candidates.join(", ")}))`),
    comparison("between", (value, low, high) => `(${value} BETWEEN ${low} AND ${high})`),
  ];
}

export function caseOperator(unify: Unify): ScalarFunction {
  return operator("case", [repeated(anything)], {
    resolve(call, ...args) {
      const isTest = (index: number): boolean => index % 2 === 0 && index < args.length - 1;
      if (args.some(({ type }, index) => isTest(index) && !["boolean", "void"].includes(type.kind))) {
        throw call.mismatch();
      }
      const returns = unify(
        call,
        args.filter((_, index) => !isTest(index)),
      );
      const keyword = (index: number): string => (isTest(index) ? "WHEN" : index % 2 === 1 ? "THEN" : "ELSE");
      return {
        params: args.map((_, index) => (isTest(index) ? BOOLEAN : returns)),
        returns,
        sql: (...values) => `CASE ${values.map((value, index) => `${keyword(index)} ${value}`).join(" ")} END`,
      };
    },
  });
}

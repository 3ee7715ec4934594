import { typeName } from "../../types/sql-type";
import { intervalOperator } from "../common/intervals";
import { byName } from "../define";
import type { FunctionLibrary } from "../definition";
import { aggregateFunctions } from "./aggregates";
import { arithmeticFunctions } from "./arithmetic";
import { cast } from "./cast";
import { unionType } from "./coercion";
import { comparisonFunctions } from "./comparison";
import { conditionalFunctions } from "./conditionals";
import { dateFunctions } from "./dates";
import { readField, writeField } from "./fields";
import { dateLiteral, numberLiteral } from "./literals";
import { print } from "./print";
import { roundingFunctions } from "./rounding";
import { stringFunctions } from "./strings";
import { windowFunctions } from "./windows";

export const hive: FunctionLibrary = {
  functions: byName([
    ...arithmeticFunctions,
    ...comparisonFunctions,
    ...conditionalFunctions,
    ...aggregateFunctions,
    ...windowFunctions,
    ...roundingFunctions,
    ...stringFunctions,
    ...dateFunctions,
    intervalOperator,
  ]),
  missing: new Set(),
  numberLiteral,
  dateLiteral,
  cast: (sql, from, to) => cast(sql, from, to),
  unionType,
  print,
  readField,
  writeField,
  typeName,
};

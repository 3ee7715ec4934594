import {
  BIGINT,
  BINARY,
  BOOLEAN,
  DATE,
  DOUBLE,
  INT,
  isComplex,
  isInteger,
  isNumeric,
  isText,
  STRING,
  TIMESTAMP,
  type SqlType,
} from "../../types/sql-type";
import { isDateLike } from "../common/types";
import { parameter, type Parameter } from "../define";
import { convertsImplicitly } from "./coercion";

const implicitly = (to: SqlType): Parameter => parameter((type) => convertsImplicitly(type, to), to);
const isPrimitive = (type: SqlType): boolean => !isComplex(type);
const hasDate = (type: SqlType): boolean => isText(type) || isDateLike(type);

export const primitive = parameter(isPrimitive);
export const boolean = implicitly(BOOLEAN);
export const binary = implicitly(BINARY);
export const int = implicitly(INT);
export const bigint = implicitly(BIGINT);
export const double = implicitly(DOUBLE);
/** Any integer type, kept as it is. */
export const integer = parameter(isInteger);
/** A number of any type, or text that holds one. */
export const number = parameter((type) => isNumeric(type) || isText(type));
/** Text, or a number or date as text. */
export const text = implicitly(STRING);
/** STRING, VARCHAR or CHAR only. */
export const onlyText = parameter(isText, STRING);
/** Any primitive, as text. */
export const asText = parameter(isPrimitive, STRING);
/** Any primitive, as an INT. */
export const asInt = parameter(isPrimitive, INT);
export const date = parameter(hasDate, DATE);
export const timestamp = parameter(hasDate, TIMESTAMP);
export const map = parameter((type) => type.kind === "map");

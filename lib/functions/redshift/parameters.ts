import { BOOLEAN, DOUBLE, INT, isInteger, isNumeric, isText, STRING, TIMESTAMP } from "../../types/sql-type";
import { isDateLike } from "../common/types";
import { parameter } from "../define";
import { typed } from "./types";

export const boolean = typed(BOOLEAN, (type) => type.kind === "boolean" || isInteger(type));
export const int = typed(INT, isInteger);
export const double = typed(DOUBLE, (type) => isNumeric(type) || isText(type));
export const number = parameter(isNumeric);
export const text = typed(STRING, (type) => isText(type) || isNumeric(type) || isDateLike(type));
export const timestamp = typed(TIMESTAMP, (type) => isText(type) || isDateLike(type));

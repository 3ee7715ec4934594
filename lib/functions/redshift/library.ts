import { byName } from "../define";
import type { FunctionDefinition, FunctionLibrary } from "../definition";
import { readField, writeField } from "../hive/fields";
import { aggregateFunctions } from "./aggregates";
import { cast, dateLiteral, print } from "./cast";
import { dateFunctions } from "./dates";
import { operators } from "./operators";
import { scalarFunctions } from "./scalars";
import { numberLiteral, typeName, unionType } from "./types";

const MISSING = `& | ^ ~ . [] rlike acos any_value approximate array array_concat array_flatten ascii asin at_time_zone atan atan2
  bit_and bit_or bool_and bool_or bpcharcmp bttext_pattern_cmp can_json_parse cbrt charindex checksum chr collate convert
  convert_timezone cos cot crc32 current_aws_account current_database current_namespace current_schema current_schemas
  current_setting current_timestamp current_user current_user_id date date_cmp date_cmp_timestamp date_part_year decimal_precision
  decimal_scale decode degrees dexp difference dlog1 dlog10 farmfingerprint64 fnv_hash from_hex from_varbyte func_sha1
  get_array_length getbit has_database_privilege has_schema_privilege has_table_privilege hll hll_cardinality hll_combine
  hll_combine_sketches hll_create_sketch initcap interval_cmp is_array is_bigint is_boolean is_char is_decimal is_float is_integer
  is_object is_scalar is_smallint is_valid_json is_valid_json_array is_varchar json_array_length json_extract_array_element_text
  json_extract_path_text json_parse json_serialize json_serialize_to_varbyte json_size json_typeof listagg log median
  months_between murmur3_32_hash next_day now object octet_length octetindex percentile_cont percentile_disc pg_backend_pid
  pg_last_copy_count pg_last_query_id pi position quote_ident quote_literal radians random regexp_count regexp_instr
  regexp_replace regexp_substr repeat replicate session_user sha sha1 sha2 sign sin size slice_num soundex split_to_array strtol
  subarray tan text_to_int_alt text_to_numeric_alt textlen timeofday timestamp_cmp timezone to_date to_hex to_number to_timestamp
  to_varbyte translate try_cast user version width_bucket`;

/** The sections of the function reference, in order. */
export const redshiftFamilies: Record<string, FunctionDefinition[]> = {
  "Numbers, strings and conditions": [...operators, ...scalarFunctions],
  "Dates and times": dateFunctions,
  "Aggregates and window functions": aggregateFunctions,
};

export const redshift: FunctionLibrary = {
  functions: byName(Object.values(redshiftFamilies).flat()),
  missing: new Set(MISSING.split(/\s+/)),
  numberLiteral,
  dateLiteral,
  cast,
  unionType,
  print,
  // Spectrum's text files follow Hive's SerDe.
  readField,
  writeField,
  typeName,
};

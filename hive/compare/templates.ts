/** Kinds of value that can stand in for each other. `small` is an INT that is safe as a count or a position. */
export type Family =
  | ("small" | "int" | "bigint" | "decimal" | "double" | "boolean" | "date" | "timestamp" | "binary")
  | ("string" | "numeral" | "dateText" | "json" | "url")
  | ("ints" | "strings" | "map" | "struct")
  /** A double whose last digit Java leaves open, so nothing is computed from it. */
  | "inexact";

/** Slots that take any of several families. */
export const UNIONS: Record<string, Family[]> = {
  whole: ["small", "int", "int", "bigint"],
  exact: ["small", "int", "bigint", "decimal", "decimal"],
  number: ["small", "int", "bigint", "decimal", "double"],
  text: ["string", "string", "string", "numeral", "dateText"],
  day: ["date", "timestamp", "dateText"],
  moment: ["date", "timestamp"],
  scalar: ["small", "int", "bigint", "decimal", "double", "string", "string", "boolean", "date", "timestamp"],
};

const list = (text: string): string[] => text.trim().split(/\s*(?:\n|;;)\s*/);

export const LITERALS: Partial<Record<Family, string[]>> = {
  small: list("0 ;; 1 ;; 2 ;; 3 ;; 5 ;; -1 ;; -2"),
  int: list("0 ;; 1 ;; 2 ;; 7 ;; -7 ;; 10 ;; 42 ;; 100 ;; 3Y ;; 300S ;; 2147483647 ;; CAST(NULL AS INT)"),
  bigint: list("0L ;; 2L ;; -5L ;; 3000000000 ;; 9223372036854775807"),
  decimal: list("0.5 ;; 1.5 ;; -2.5 ;; 1.0 ;; 10.10 ;; 0.001 ;; 123.45 ;; 2BD"),
  double: list("0.5D ;; 2D ;; -1.5D ;; 0.1D ;; 1e3 ;; 2.5e-3"),
  boolean: list("true ;; false"),
  string: list("'' ;; 'a' ;; 'b' ;; 'abc' ;; ' ' ;; 'l' ;; ',' ;; 'Hello' ;; '서울' ;; CAST(NULL AS STRING)"),
  numeral: list("'1' ;; '2' ;; '01' ;; '1.5' ;; '-7' ;; 'x'"),
  dateText: list("'2024-02-29' ;; '2023-12-31' ;; '2024-03-05 10:20:30'"),
  json: list(`'{"a":[3,4],"b":{"c":1}}'`),
  url: list("'http://c.example/r?x=9'"),
  date: list("DATE '2024-02-29' ;; DATE '1970-01-01' ;; DATE '2023-12-31'"),
  timestamp: list("TIMESTAMP '2024-03-05 10:20:30' ;; TIMESTAMP '2024-02-29 00:00:00'"),
  binary: list("CAST('abc' AS BINARY) ;; CAST('서울' AS BINARY)"),
  ints: list("array(1, 2) ;; array(3, 1, 3)"),
  strings: list("array('a', 'b') ;; array('x')"),
  map: list("map('a', 1, 'b', 2)"),
  struct: list("named_struct('n', 1, 'w', 'a')"),
  inexact: list("pi() ;; e()"),
};

// A sign is followed by brackets, as Hive misreads `- -1` as a subtraction.
// Its format_number fails on a TINYINT or SMALLINT, so gets none.
// It finds no key in a text table's map if the key is a bare column too.
// Nothing can fail on a row, since either engine may skip an operand that it does not need.
// Its conv('') depends on the row before.
// In a template `$name` is an expression of that family or union, `$T` one of the family being made, `$U` one of a
// family chosen once for the template, and `{a|b}` either text. `$name!` is a literal that is not NULL.

/** For any family in the `scalar` union. */
export const CONDITIONALS = list(`
  if($boolean, $T, $T) ;; {coalesce|nvl}($T, $T) ;; coalesce($T, NULL, $T) ;; nullif($T, $T) ;; {greatest|least}($T, $T)
  CASE WHEN $boolean THEN $T END ;; CASE WHEN $boolean THEN $T WHEN $boolean THEN $T ELSE $T END
  CASE $U WHEN $U THEN $T ELSE $T END`);

const COMPARE = "{=|=|<>|!=|<|<=|>|>=|<=>}";

// With a NULL bound, Hive's BETWEEN is false or NULL according to how the optimiser writes it.
const bound = (slot: string): string => `{${slot}!|coalesce(${slot}, ${slot}!)}`;

/** Operators and the commonest functions: all that queries with joins, groups and windows use. */
export const COMMON: Partial<Record<Family, string[]>> = {
  small: list("($small {+|-} $small) ;; ($int % {3|4}) ;; length($string) ;; size({$ints|$strings|$map})"),
  int: list(
    "($int {+|-|*|%} $int) ;; (-($int)) ;; abs($int) ;; {year|month|day}($moment) ;; $ints[{0|1|5}] ;; $map[{'a'|'b'}] ;; $struct.n",
  ),
  bigint: list("($bigint {+|-|*|%} $whole) ;; CAST($int AS BIGINT)"),
  decimal: list(
    "($decimal {+|-|*} $exact) ;; ($small {+|-|*} $decimal) ;; round($decimal{|, 1}) ;; CAST($exact AS DECIMAL(12,3))",
  ),
  double: list("($double {+|-|*|/} $number) ;; ($whole / $whole) ;; CAST($number AS DOUBLE)"),
  string: list(
    "concat($string, $string) ;; {upper|lower|trim}($string) ;; substr($string, $small{|, $small}) ;; CAST($exact AS STRING) ;; $struct.w",
  ),
  date: list("{date_add|date_sub}($date, $small) ;; to_date($timestamp)"),
  timestamp: list("CAST($date AS TIMESTAMP)"),
  boolean: list(`
    ($U ${COMPARE} $U) ;; ($U ${COMPARE} $U) ;; ($exact ${COMPARE} $exact) ;; ($small ${COMPARE} $small)
    ($scalar IS {|NOT }NULL) ;; ($boolean {AND|OR} $boolean) ;; ($boolean {AND|OR} $boolean) ;; (NOT $boolean)
    ($U {|NOT }IN ($U, $U{|, $U|, NULL})) ;; ($U {|NOT }BETWEEN ${bound("$U")} AND ${bound("$U")}) ;; ($string {|NOT }LIKE {'a%'|'%b%'|'_'|'%'|'서%'})`),
};

const PATTERN = String.raw`{'a'|'[a-c]+'|'^\\w'|'\\s+'|'(?i)h'|'l.'|','|'[가-힣]'|'\\d$'}`;
const DATE_PATTERN = `{'yyyy-MM-dd'|'yyyyMMdd HH:mm:ss'|'MMM d, yy'|'EEE h a'|'D'|'yyyy-MM'|'HH:mm:ss.SSS'}`;
const ZONE = "{'Asia/Seoul'|'America/New_York'|'UTC'|'GMT+2'}";
const ARITHMETIC = "{+|-|*|%|&|^}";

// Hive's newer array functions fail on, or fail to match, the lazily read elements of a text table's column.
const BUILT = "array($small, $small, 1)";

export const OTHERS: Partial<Record<Family, string[]>> = {
  small: list(`
    {instr|find_in_set|levenshtein}($string, $string) ;; locate($string, $string{|, $small}) ;; field($U, $U, $U)
    {character_length|octet_length}($text) ;; {quarter|month|weekofyear|day|dayofweek}($day) ;; pmod($int, {3|-4})
    {hour|minute|second}({$timestamp|$date}) ;; extract({month|day|hour|week|quarter} FROM $moment)
    array_position(${BUILT}, {1|2|3})`),
  int: list(`
    CAST({$number|$numeral|$boolean} AS {TINYINT|SMALLINT|INT}) ;; ($int {&|^} $int) ;; ($int | $int) ;; (~($int))
    {pmod|mod}($int, $int) ;; {negative|positive}($int) ;; {round|bround}($int{|, -1|, 1}) ;; year($day) ;; datediff($day, $day)
    {shiftleft|shiftright|shiftrightunsigned}($int, $small) ;; ascii($text) ;; {hash|murmur_hash}($scalar{|, $scalar})
    {array_min|array_max}(${BUILT}) ;; $ints[$small] ;; $map[concat($text, '')] ;; width_bucket($int, 0, 100, {4|7})
    ($small ${ARITHMETIC} $small ${ARITHMETIC} $int | $small ${ARITHMETIC} $small)`),
  bigint: list(`
    CAST({$number|$numeral|$boolean} AS BIGINT) ;; ($bigint DIV {3|-2}) ;; ($whole DIV nullif($whole, 0)) ;; ($bigint {&|^} $whole) ;; (-($bigint))
    {floor|ceil}({$double|$whole|$numeral}) ;; {abs|negative}($bigint) ;; pmod($bigint, $whole) ;; factorial($small)
    {shiftleft|shiftright|shiftrightunsigned}($bigint, $small) ;; crc32($string) ;; unix_timestamp($day)
    unix_timestamp($dateText, 'yyyy-MM-dd')`),
  decimal: list(`
    ($decimal {/|%} $exact) ;; ($exact {+|-|*|/} $decimal) ;; (-($decimal)) ;; {abs|floor|ceil|sign}($decimal) ;; pmod($decimal, $exact)
    {round|bround}($decimal, {0|1|3|-1}) ;; trunc(CAST($decimal AS DECIMAL(12,4)), {0|1|3|-1})
    ;; CAST({$number|$numeral|$boolean} AS DECIMAL{|(5,2)|(18,4)|(38,10)})
    {coalesce|greatest}($decimal, $whole) ;; if($boolean, $whole, $decimal)`),
  double: list(`
    ($number {+|-|*|/|%} $double) ;; ($numeral {+|-|*|/} $number) ;; (-($double)) ;; {abs|sign|sqrt}($double) ;; sqrt($number)
    {round|bround}($double{|, 1|, 2|, -1}) ;; CAST({$number|$numeral|$boolean} AS {FLOAT|DOUBLE}) ;; pmod($double, $number)
    months_between($day, $day) ;; coalesce($double, $number) ;; if($boolean, $number, $double)`),
  inexact: list(`
    {ln|log10|log2|exp|cbrt|atan|asin|acos|degrees|radians|tanh}($number) ;; {sin|cos|tan|sinh|cosh}($small)
    power($number, $small) ;; ({pi()|e()} * $small) ;; log($small, $number)`),
  string: list(String.raw`
    CAST($scalar AS {STRING|STRING|VARCHAR(5)|CHAR(6)}) ;; ($text || $text) ;; concat($scalar, $scalar) ;; concat_ws({'-'|$string}, $text, {$text|$strings})
    {initcap|ltrim|rtrim|reverse|quote|upper|lower}($text) ;; {substr|substring}($text, $small, $small) ;; {lpad|rpad}($text, {0|2|7|abs($small)}, $string)
    {trim|ltrim|rtrim}($string, {'a'|'ab '}) ;; repeat($string, $small) ;; space($small) ;; {replace|translate}($text, $string, $string)
    substring_index($text, {','|' '|'l'}, $small) ;; elt($small, $string, $string) ;; soundex({'Robert'|'Tymczak'|$numeral})
    format_number({$bigint|$decimal|$double|$small}, {0|2}) ;; printf({'%s/%5d'|'%-6s%03d'}, $string, $int) ;; printf('%.2f', $double)
    {mask|mask_hash}($string) ;; {mask_first_n|mask_last_n|mask_show_first_n|mask_show_last_n}($string, 2)
    regexp_replace($text, ${PATTERN}, {''|'-'|'<$0>'}) ;; regexp_extract($text, {'(\\w)(\\w*)'|'([a-z]+) ?(.)'}, {0|1|2})
    date_format($day, ${DATE_PATTERN}) ;; from_unixtime(CAST($int AS INT){|, 'yyyy/MM/dd HH'}) ;; {last_day}($day) ;; add_months($day, $small)
    next_day($day, {'MO'|'fri'|'Sunday'}) ;; trunc($day, {'MM'|'YEAR'|'Q'}) ;; {md5|sha1|hex}($string) ;; sha2($string, {256|512})
    {hex|bin}($whole) ;; conv({concat($numeral, '0')|$whole}, {10|16}, {2|16|-10}) ;; {base64|hex}($binary) ;; decode($binary, 'UTF-8') ;; chr({65|$small + 97})
    get_json_object($json, {'$.a'|'$.b'|'$.b.c'|'$.a[1]'|'$.a[*]'|'$'}) ;; parse_url($url, {'HOST'|'PATH'|'QUERY'|'REF'|'PROTOCOL'|'QUERY', 'x'})
    $strings[$small] ;; array_join($strings, '-'{|, '?'}) ;; str_to_map($string)['k1'] ;; typeof($scalar)
    coalesce($string, {$exact|$date}) ;; if($boolean, $whole, $string)`),
  numeral: list("CAST($number AS STRING)"),
  dateText: list("CAST($moment AS STRING)"),
  binary: list(
    "CAST($string AS BINARY) ;; encode($string, 'UTF-8') ;; unhex(hex($string)) ;; unbase64(base64($binary))",
  ),
  date: list("CAST($day AS DATE) ;; to_date($day) ;; {date_add|date_sub}($day, {$small|365})"),
  timestamp: list(`
    CAST($day AS TIMESTAMP) ;; ($timestamp {+|-} INTERVAL {'1' DAY|'36' HOUR|'90' SECOND|'1' MONTH|'1-6' YEAR TO MONTH})
    {from_utc_timestamp|to_utc_timestamp}($timestamp, ${ZONE}) ;; coalesce($timestamp, $date)
    {floor_year|floor_quarter|floor_month|floor_week|floor_day|floor_hour|floor_minute|floor_second}($timestamp)`),
  boolean: list(String.raw`
    ($number ${COMPARE} $number) ;; ({$int|$double} ${COMPARE} $numeral) ;; ($day ${COMPARE} $day) ;; ($text ${COMPARE} $text)
    ($number {|NOT }IN ($number, $number)) ;; ($int IN ($numeral, $numeral)) ;; ($moment IN ($day, $day))
    ($number BETWEEN ${bound("$decimal")} AND $whole!) ;; ($day BETWEEN ${bound("$date")} AND $moment!) ;; ($moment BETWEEN $dateText! AND $dateText!) ;; (($small, $string) IN ((1, 'a'), (2, 'b')))
    ($boolean IS {|NOT }{TRUE|FALSE}) ;; ($U IS {|NOT }DISTINCT FROM $U) ;; {isnull|isnotnull}({$ints|$map|$scalar})
    CAST({$number|$string} AS BOOLEAN) ;; ($text LIKE {$string|'%\\%%'|'%\\_%'|'__'}) ;; ($text LIKE {ANY|ALL} ('a%', '%c'))
    ($text {RLIKE|REGEXP|NOT RLIKE} ${PATTERN}) ;; array_contains($ints, {1|3}) ;; array_contains($strings, {'a'|''})
    ({|NOT }$boolean {AND|OR} {|NOT }$small ${COMPARE} $small {AND|OR} $int + $small IS {|NOT }NULL)`),
  ints: list(`
    array(CAST($int AS INT), $small) ;; {sort_array|array_distinct|array_compact}($ints) ;; map_values($map) ;; array_slice($ints, {0|1}, {1|2})
    {array_union|array_intersect|array_except}(${BUILT}, ${BUILT}) ;; {array_remove|array_append}(${BUILT}, {1|3}) ;; if($boolean, $ints, $ints)`),
  strings: list(`
    split($text, ${PATTERN}) ;; array(CAST($text AS STRING), 'z') ;; {sort_array|array_distinct}($strings) ;; map_keys($map)`),
  map: list("map('a', $small, 'z', $small)"),
  struct: list("named_struct('n', $small, 'w', CAST($string AS STRING))"),
};

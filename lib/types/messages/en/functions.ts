export const functions = {
  "function.argumentCount":
    "{name} takes {shape, select, exactly {{least, plural, =0 {no arguments} one {# argument} other {# arguments}}} atLeast {at least {least, plural, one {# argument} other {# arguments}}} other {{least} to {most} arguments}}, but was given {given}.",
  "function.argumentTypes": "“{name}” cannot be applied to ({types}).",
  "function.needsConstant": "{name} needs a constant here, not a column or NULL.",
  "function.computed": "{name} with a computed value in place of a literal",
  "function.noCast": "A value of type {from} cannot be converted to {to}.",
  "function.badLiteral": "“{value}” is not a valid {type}.",
  "function.nanoseconds": "times finer than a microsecond",
  "function.divisionByZero": "Division by zero.",
  "function.assertion": "assert_true was given a condition that is not true.",
  "function.negativeOffset": "The offset of {name} cannot be negative.",
  "function.failed": "A value could not be computed: {detail}",
} as const;

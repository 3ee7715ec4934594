export const statements = {
  "error.unsupported": "Shuffle Lab does not support {feature}.",
  "error.cancelled": "The statement was cancelled.",
  "error.internal": "Shuffle Lab hit a bug of its own: {detail}",
  "limit.memory": "The statement needs more than the {size} of memory that Shuffle Lab allows itself.",
} as const;

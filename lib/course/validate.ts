import { isNode, LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { t } from "../types/message";
import { CourseError, fail, mistake, type Location } from "./mistake";

type Locate = (path: PropertyKey[]) => Location;

const listKnownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject
    ? t("course.unknownKey", { name: issue.keys[0]!, known: Object.keys(issue.inst.shape).join(", ") })
    : undefined;

export function validate<T>(schema: z.ZodType<T>, value: unknown, locate: Locate): T {
  const parsed = schema.safeParse(value, { error: listKnownKeys });
  if (parsed.success) return parsed.data;
  throw new CourseError(
    parsed.error.issues.map((issue) => {
      const at = locate(issue.code === "unrecognized_keys" ? [...issue.path, issue.keys[0]!] : issue.path);
      const field = issue.path.join(".");
      return mistake(at, field ? "course.invalidField" : "course.verbatim", { field, detail: issue.message });
    }),
  );
}

/** Reads YAML that begins at `start`. `locate` gives the line of a value, or of its nearest parent. */
export function readYaml<T>(schema: z.ZodType<T>, text: string, start: Location): { value: T; locate: Locate } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const at = (offset: number): Location => ({ ...start, line: start.line + lineCounter.linePos(offset).line - 1 });
  const [error] = document.errors;
  if (error) fail(at(error.pos[0]), "course.verbatim", { detail: error.message });
  const locate: Locate = (path) => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return at(node.range[0]);
    return path.length > 0 ? locate(path.slice(0, -1)) : start;
  };
  return { value: validate(schema, document.toJS(), locate), locate };
}

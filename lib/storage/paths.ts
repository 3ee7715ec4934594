import { semanticError, unsupported } from "../types/sql-error";

export const WAREHOUSE_ROOT = "/user/hive/warehouse";
const HOME = "/user/learner";
const S3 = "s3:";

/** `/a/b` or `s3://bucket/a/b`. HDFS and the local disk are one file system here. */
export function normalizePath(text: string): string {
  if (text.trim() === "") throw semanticError("storage.emptyPath");
  const [, scheme, rest = ""] = /^(?:([a-z][a-z0-9+.-]*):(?=\/))?(.*)$/is.exec(text)!;
  const inS3 = scheme !== undefined && /^s3[an]?$/i.test(scheme);
  if (scheme && !inS3 && !/^(hdfs|file)$/i.test(scheme)) throw unsupported(`${scheme}://`);
  const path = scheme && !inS3 ? rest.replace(/^\/\/[^/]*/, "") : rest.startsWith("/") ? rest : `${HOME}/${rest}`;
  const segments: string[] = [];
  for (const segment of path.split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return `${inS3 ? `${S3}/` : ""}/${segments.join("/")}`;
}

export const isS3 = (path: string): boolean => path.startsWith(S3);

/** The first segment names the file system. */
export const segmentsOf = (path: string): string[] => [
  isS3(path) ? S3 : "",
  ...path
    .slice(isS3(path) ? S3.length : 0)
    .split("/")
    .filter(Boolean),
];

export const joinPath = (directory: string, name: string): string => `${directory.replace(/\/$/, "")}/${name}`;
export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const isWithin = (path: string, directory: string): boolean =>
  path === directory || path.startsWith(joinPath(directory, ""));

/** Readers pass over `_SUCCESS`, `.crc` files and the like. */
export const isHidden = (name: string): boolean => name.startsWith("_") || name.startsWith(".");

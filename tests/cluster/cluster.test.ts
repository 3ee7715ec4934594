import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectCluster } from "../../lib/cluster/cluster";
import { formatMessage } from "../../lib/types/message";
import { int64, startMockServer, type MockColumn, type Reply } from "./mock-server";

async function serverWith(replies: Record<string, Reply> = {}, password?: string) {
  const server = await startMockServer(replies, password);
  onTestFinished(server.stop);
  return server;
}

async function answerTo(reply: Reply, statement = "SELECT *") {
  const { address } = await serverWith({ [statement]: reply });
  const cluster = await connectCluster(`hive2://${address}`);
  return cluster.execute(statement).finally(() => cluster.close());
}

const cellsOf = async (column: Omit<MockColumn, "name">) =>
  (await answerTo({ columns: [{ name: "c", ...column }] })).result?.rows.flat();

describe("results", () => {
  test("columns lose their table's name and keep their type's sizes", async () => {
    const { result } = await answerTo({
      columns: [
        { name: "t.id", type: "TINYINT", field: "byteVal", values: [-3] },
        {
          name: "price",
          type: "DECIMAL",
          qualifiers: { scale: 2, precision: 7 },
          field: "stringVal",
          values: ["1.50"],
        },
        {
          name: "t.city",
          type: "VARCHAR",
          qualifiers: { characterMaximumLength: 9 },
          field: "stringVal",
          values: ["서울"],
        },
        { name: "f", type: "FLOAT", field: "doubleVal", values: [1.1] },
        { name: "ok", type: "BOOLEAN", field: "boolVal", values: [false] },
        { name: "_c5", type: "NULL", field: "stringVal", values: [null] },
      ],
    });
    expect(result).toEqual({
      columns: [
        { name: "id", type: "tinyint", family: "exact" },
        { name: "price", type: "decimal(7,2)", family: "exact" },
        { name: "city", type: "varchar(9)", family: "other" },
        { name: "f", type: "float", family: "floating" },
        { name: "ok", type: "boolean", family: "other" },
        { name: "_c5", type: "void", family: "other" },
      ],
      rows: [["-3", "1.50", "서울", "1.1", "false", null]],
      rowCount: 1,
    });
  });

  test("doubles print as in Java", async () => {
    const values = [1, 0, 9999999, 1e7, 12345678.9, 0.001, -0.0001, 5e-324, NaN, -Infinity];
    expect((await cellsOf({ type: "DOUBLE", field: "doubleVal", values }))?.join(" ")).toBe(
      "1.0 0.0 9999999.0 1.0E7 1.23456789E7 0.001 -1.0E-4 4.9E-324 NaN -Infinity",
    );
  });

  test("bigints keep every digit", async () => {
    const numbers = [2n ** 63n - 1n, -(2n ** 63n), 9007199254740993n];
    expect(await cellsOf({ type: "BIGINT", field: "i64Val", values: numbers.map(int64) })).toEqual(numbers.map(String));
  });

  test("every batch is fetched, with its NULLs in place", async () => {
    const values = Array.from({ length: 2500 }, (_, row) => (row % 7 === 0 ? null : row));
    expect(await cellsOf({ type: "INT", field: "i32Val", values })).toEqual(values.map((n) => n?.toString() ?? null));
  });
});

describe("failed statements", () => {
  const compiling = "Error while compiling statement: FAILED: ";

  test("a parse error points at the word", async () => {
    const statement = "SELECT a\n  FORM t";
    const compileError = `${compiling}ParseException line 2:2 missing EOF at 'FORM'`;
    const { error } = await answerTo({ compileError }, statement);
    expect(error).toMatchObject({ code: "syntax", engineText: compileError });
    expect(statement.slice(error!.span!.start, error!.span!.end)).toBe("FORM");
    expect(formatMessage(error!.message)).toContain("missing EOF at 'FORM'");
  });

  test.each([
    ["semantic", { compileError: `${compiling}SemanticException [Error 10001]: Line 9:1 Table not found 't'` }],
    ["runtime", { runError: `${compiling}Execution Error, return code 2 from MapRedTask` }],
    ["runtime", { compileError: "Error while processing statement: hive configuration x does not exists." }],
    ["runtime", { cancelled: true }],
    ["runtime", { hangUp: true }],
  ])("is %s for %j", async (code, reply) => {
    const { error, result } = await answerTo(reply);
    expect([error?.code, error?.span, result]).toEqual([code, undefined, undefined]);
  });
});

describe("sessions", () => {
  test("only the given statements are sent, and every handle is closed", async () => {
    const { address, seen } = await serverWith({ bad: { runError: "failed" } });
    const cluster = await connectCluster(`hive2://ann%40corp@${address}/shop`);
    await cluster.execute("bad");
    expect(await cluster.execute("DROP TABLE t")).toEqual({});
    await cluster.close();
    expect(seen).toEqual({
      logins: ["ann@corp"],
      databases: ["shop"],
      statements: ["bad", "DROP TABLE t"],
      openHandles: 0,
    });
  });

  test("the password comes from the environment", async () => {
    const { address, seen } = await serverWith({}, "sesame");
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("HIVE_PASSWORD", "wrong");
    await expect(connectCluster(`hive2://ann@${address}`)).rejects.toThrow(/refused the login: bad details/);
    vi.stubEnv("HIVE_PASSWORD", "sesame");
    await (await connectCluster(`hive2://ann@${address}`)).close();
    expect(seen.databases).toEqual(["default"]);
  });

  test.each(["hive2://ann:sesame@HOST", "hive2://HOST/db;password=sesame"])("%s is refused unsent", async (url) => {
    const { address, seen } = await serverWith();
    const refusal = await connectCluster(url.replace("HOST", address)).catch((error: Error) => error.message);
    expect(refusal).toContain("HIVE_PASSWORD");
    expect(refusal).not.toContain("sesame");
    expect(seen.logins).toEqual([]);
  });

  test.each(["", "HOST", "http://HOST", "hive2://127.0.0.1", "hive2://HOST/db;ssl=true", "hive2://HOST?ssl=true"])(
    "“%s” is not an address",
    async (url) => {
      const { address } = await serverWith();
      await expect(connectCluster(url.replace("HOST", address))).rejects.toThrow("must look like hive2://");
    },
  );

  test("a missing database is named", async () => {
    const { address } = await serverWith();
    await expect(connectCluster(`hive2://${address}/missing`)).rejects.toThrow("Database missing does not exist");
  });

  test("a server that hangs up, or is not there, is named", async () => {
    const server = createServer((socket) => socket.resume().end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    await expect(connectCluster(`hive2://${address}`)).rejects.toThrow(`Cannot reach HiveServer2 at ${address}`);
    await once(server.close(), "close");
    await expect(connectCluster(`hive2://${address}`)).rejects.toThrow("ECONNREFUSED");
  });
});

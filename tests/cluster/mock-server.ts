import { once } from "node:events";
import { createRequire } from "node:module";
import { createServer, type AddressInfo, type Socket } from "node:net";
import hive from "hive-driver";

// The driver's own copy, so that both ends share Thrift's classes.
const thrift = createRequire(createRequire(import.meta.url).resolve("hive-driver"))("thrift");
const { TCLIService, TCLIService_types: types } = hive.thrift;

export interface MockColumn {
  name: string;
  /** A name in TTypeId, without `_TYPE`. */
  type: string;
  qualifiers?: Record<string, number>;
  /** The field of TColumn that carries the values. */
  field: string;
  values: unknown[];
}

export interface Reply {
  columns?: MockColumn[];
  compileError?: string;
  runError?: string;
  cancelled?: boolean;
  hangUp?: boolean;
}

export const int64 = (value: bigint) => {
  const bytes = Buffer.alloc(8);
  bytes.writeBigInt64BE(value);
  return new thrift.Int64(bytes);
};

const ok = { statusCode: types.TStatusCode.SUCCESS_STATUS };
const failure = (errorMessage: string) => ({ statusCode: types.TStatusCode.ERROR_STATUS, errorMessage });
const id = { guid: Buffer.alloc(16), secret: Buffer.alloc(16) };

function describeColumn({ name, type, qualifiers }: MockColumn, position: number) {
  const entries = Object.entries(qualifiers ?? {}).map(([key, i32Value]) => [key, { i32Value }]);
  const typeQualifiers = qualifiers && { qualifiers: Object.fromEntries(entries) };
  const primitiveEntry = { type: types.TTypeId[`${type}_TYPE`], typeQualifiers };
  return { columnName: name, position, typeDesc: { types: [{ primitiveEntry }] } };
}

function encodeColumn(field: string, values: unknown[]) {
  const nulls = Buffer.alloc(Math.ceil(values.length / 8));
  values.forEach((value, row) => value === null && (nulls[row >> 3]! |= 1 << (row & 7)));
  return { [field]: { values: values.map((value) => value ?? (field === "stringVal" ? "" : 0)), nulls } };
}

/** A HiveServer2 on loopback that speaks SASL PLAIN and Thrift, and answers from a table of replies. */
export async function startMockServer(replies: Record<string, Reply>, password?: string) {
  const seen = { logins: [] as string[], databases: [] as string[], statements: [] as string[], openHandles: 0 };
  const sockets = new Set<Socket>();

  function serve(socket: Socket) {
    let [reply, fetched, polls] = [{} as Reply, 0, 0];
    const closeHandle = async () => (seen.openHandles--, { status: ok });
    const handlers: Record<string, (request: never) => Promise<object>> = {
      async OpenSession({ configuration }: { configuration: Record<string, string> }) {
        const database = configuration["use:database"] ?? "default";
        const serverProtocolVersion = types.TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10;
        if (database === "missing")
          return { status: failure("Database missing does not exist"), serverProtocolVersion };
        seen.databases.push(database);
        seen.openHandles++;
        return { status: ok, serverProtocolVersion, sessionHandle: { sessionId: id } };
      },
      async ExecuteStatement({ statement }: { statement: string }) {
        seen.statements.push(statement);
        [reply, fetched, polls] = [replies[statement] ?? {}, 0, 0];
        if (reply.hangUp) socket.destroy();
        if (reply.compileError) return { status: failure(reply.compileError) };
        seen.openHandles++;
        return { status: ok, operationHandle: { operationId: id, operationType: 0, hasResultSet: !!reply.columns } };
      },
      async GetOperationStatus() {
        if (polls++ === 0) return { status: ok, operationState: types.TOperationState.RUNNING_STATE };
        const state = reply.runError ? "ERROR" : reply.cancelled ? "CANCELED" : "FINISHED";
        return { status: ok, operationState: types.TOperationState[`${state}_STATE`], errorMessage: reply.runError };
      },
      GetResultSetMetadata: async () => ({ status: ok, schema: { columns: reply.columns!.map(describeColumn) } }),
      async FetchResults({ maxRows }: { maxRows: number }) {
        const [from, to] = [fetched, (fetched += Number(maxRows))];
        const columns = reply.columns!.map(({ field, values }) => encodeColumn(field, values.slice(from, to)));
        return { status: ok, hasMoreRows: false, results: { startRowOffset: from, rows: [], columns } };
      },
      CloseOperation: closeHandle,
      CloseSession: closeHandle,
    };
    // Thrift awaits a handler only if it declares exactly one parameter.
    const unary = Object.entries(handlers).map(([name, handle]) => [name, (request: never) => handle(request)]);
    const processor = new TCLIService.Processor(Object.fromEntries(unary));
    const output = () =>
      new thrift.TBinaryProtocol(new thrift.TFramedTransport(undefined, (bytes: Buffer) => socket.write(bytes)));
    socket.on(
      "data",
      thrift.TFramedTransport.receiver((input: unknown) =>
        processor.process(new thrift.TBinaryProtocol(input), output()),
      ),
    );
  }

  const server = createServer((socket) => {
    sockets.add(socket.on("error", () => socket.destroy()));
    let greeting = "";
    socket.on("data", function logIn(data) {
      // Two messages, each a status byte, four bytes of length and a text: "PLAIN", then the credentials.
      greeting += data.toString();
      const [, user, given] = greeting.slice(15).split("\0");
      if (given === undefined) return;
      socket.off("data", logIn);
      seen.logins.push(user!);
      if (password !== undefined && given !== password) return void socket.end("\x03\0\0\0\x0bbad details");
      serve(socket);
      socket.write("\x05\0\0\0\0");
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = async () => {
    sockets.forEach((socket) => socket.destroy());
    await once(server.close(), "close");
  };
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, seen, stop };
}

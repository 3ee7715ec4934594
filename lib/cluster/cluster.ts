import { setTimeout as pause } from "node:timers/promises";
import hive from "hive-driver";
import type { OperationHandle, SessionHandle, Status } from "hive-driver/dist/hive/Types";
import { problemOf, runtimeError, SqlError, type Problem } from "../types/sql-error";
import type { Cell, ResultSet } from "../warehouse/outcome";
import { parseAddress } from "./address";
import { openConnection, type Connection } from "./connection";
import { hiveProblem } from "./errors";
import { readColumn, readRows } from "./results";

export interface Answer {
  result?: ResultSet;
  error?: Problem;
}

/** One session on a HiveServer2. It sends the statements it is given and no others. */
export interface Cluster {
  /** Runs one statement, given without its semicolon. An error's span counts from the statement's start. */
  execute(statement: string): Promise<Answer>;
  close(): Promise<void>;
}

const { TFetchOrientation, TOperationState, TProtocolVersion, TStatusCode } = hive.thrift.TCLIService_types;
const UNDER_WAY = [TOperationState.INITIALIZED_STATE, TOperationState.PENDING_STATE, TOperationState.RUNNING_STATE];
const BATCH_ROWS = 1000;
const POLL_MILLISECONDS = 20;

/** Throws a `SqlError` if the address is wrong or no session can be opened there. */
export async function connectCluster(url: string): Promise<Cluster> {
  const address = parseAddress(url);
  const connection = await openConnection(address);
  const { status, sessionHandle } = await connection.call((driver) =>
    driver.openSession({
      client_protocol: TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10,
      username: address.user,
      configuration: address.database ? { "use:database": address.database } : {},
    }),
  );
  if (failed(status)) {
    connection.close();
    throw runtimeError("cluster.sessionRefused", { address: connection.label, detail: status.errorMessage ?? "" });
  }
  return {
    execute: (statement) =>
      execute(connection, sessionHandle, statement).catch((error) => ({ error: problemOf(error) })),
    async close() {
      await connection.call((driver) => driver.closeSession({ sessionHandle })).catch(alreadyGone);
      connection.close();
    },
  };
}

const failed = ({ statusCode }: Status): boolean => statusCode >= TStatusCode.ERROR_STATUS;

/** The server frees a lost connection's handles itself. */
const alreadyGone = (): void => {};

async function execute(connection: Connection, sessionHandle: SessionHandle, statement: string): Promise<Answer> {
  const call: CheckedCall = async (request) => {
    const response = await connection.call(request);
    if (failed(response.status)) throw new SqlError(hiveProblem(response.status.errorMessage ?? "", statement));
    return response;
  };
  const { operationHandle } = await call((driver) =>
    driver.executeStatement({ sessionHandle, statement, runAsync: true }),
  );
  try {
    for (;;) {
      const { operationState, errorMessage } = await call((driver) => driver.getOperationStatus({ operationHandle }));
      if (operationState === TOperationState.FINISHED_STATE) break;
      if (errorMessage) return { error: hiveProblem(errorMessage, statement) };
      if (!UNDER_WAY.includes(operationState)) {
        const state = Object.keys(TOperationState).find((name) => TOperationState[name] === operationState);
        throw runtimeError("cluster.stopped", { state: String(state) });
      }
      await pause(POLL_MILLISECONDS);
    }
    return operationHandle.hasResultSet ? { result: await fetchResult(call, operationHandle) } : {};
  } finally {
    await connection.call((driver) => driver.closeOperation({ operationHandle })).catch(alreadyGone);
  }
}

type CheckedCall = <T extends { status: Status }>(request: (driver: hive.HiveDriver) => Promise<T>) => Promise<T>;

async function fetchResult(call: CheckedCall, operationHandle: OperationHandle): Promise<ResultSet> {
  const { schema } = await call((driver) => driver.getResultSetMetadata({ operationHandle }));
  const rows: Cell[][] = [];
  // `hasMoreRows` is always false, so only an empty batch marks the end.
  for (;;) {
    const { results } = await call((driver) =>
      driver.fetchResults({ operationHandle, orientation: TFetchOrientation.FETCH_NEXT, maxRows: BATCH_ROWS }),
    );
    const batch = readRows(results);
    if (batch.length === 0) return { columns: schema.columns.map(readColumn), rows, rowCount: rows.length };
    rows.push(...batch);
  }
}

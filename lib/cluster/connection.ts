import type { Socket } from "node:net";
import hive from "hive-driver";
import { t } from "../types/message";
import { runtimeError } from "../types/sql-error";
import { PASSWORD_VARIABLE, type ClusterAddress } from "./address";

const LOGIN_SECONDS = 20;
const { TCLIService, TCLIService_types } = hive.thrift;

export interface Connection {
  /** `host:port`, for messages. */
  label: string;
  /** Makes one Thrift call, which fails with a `SqlError` if the connection drops. */
  call<T>(request: (driver: hive.HiveDriver) => Promise<T>): Promise<T>;
  close(): void;
}

/** Logs in with SASL PLAIN, which HiveServer2 uses for its NONE, LDAP, PAM and CUSTOM modes. */
export async function openConnection({ host, port, user }: ClusterAddress): Promise<Connection> {
  const label = `${host}:${port}`;
  const login = new hive.auth.PlainTcpAuthentication({ username: user, password: process.env[PASSWORD_VARIABLE] });
  const client = new hive.HiveClient(TCLIService, TCLIService_types);
  let socket: Socket | undefined;

  // The driver leaves its promises pending when the socket ends, so each one races this.
  let drop: (cause: Error) => void;
  const dropped = new Promise<never>((_, reject) => (drop = reject));
  client.on("error", (error: Error) => drop(error));
  const authenticate: typeof login.authenticate = (transport) => {
    const authenticated = login.authenticate(transport);
    socket = transport.getTransport() as Socket;
    socket.setTimeout(LOGIN_SECONDS * 1000, () => drop(new Error(t("cluster.silent", { seconds: LOGIN_SECONDS }))));
    socket.on("close", () => drop(new Error(t("cluster.closed"))));
    return authenticated;
  };

  try {
    await Promise.race([client.connect({ host, port }, undefined, { authenticate }), dropped]);
  } catch (error) {
    socket?.destroy();
    const detail = causeOf(error);
    const refusal = /^Authentication error: (.*)/s.exec(detail)?.[1];
    throw refusal === undefined
      ? runtimeError("cluster.unreachable", { address: label, detail })
      : runtimeError("cluster.loginRefused", { address: label, detail: refusal, variable: PASSWORD_VARIABLE });
  }

  const driver = new hive.HiveDriver(TCLIService_types, client.getClient());
  return {
    label,
    call: (request) =>
      Promise.race([request(driver), dropped]).catch((error: unknown) => {
        throw runtimeError("cluster.lost", { address: label, detail: causeOf(error) });
      }),
    close: () => socket?.destroy(),
  };
}

function causeOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ?? message;
}

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Records } from "./records";

const DATABASE_NAME = "shuffle-lab";
/** Raise this, and convert the old records in `upgrade`, whenever the shape of a record changes. */
const VERSION = 1;

export type RecordKind = keyof Records;

export interface Address<Kind extends RecordKind = RecordKind> {
  kind: Kind;
  page: string;
  id: string;
}

interface Entry extends Address {
  course: string;
  value: Records[RecordKind];
  changedAt: number;
}

interface Schema extends DBSchema {
  progress: { key: string[]; value: Entry; indexes: { course: string } };
}

/** What a tab tells the others. */
interface Change {
  address: Address;
  value: Entry["value"] | undefined;
}

const keyOf = ({ kind, page, id }: Address): string => `${kind} ${page} ${id}`;

/** One course's drafts and progress: read from memory, written through to IndexedDB, and kept in step between tabs. */
export class ProgressStore {
  /** Whether the browser has refused to store something. */
  failed = false;
  private database?: Promise<IDBPDatabase<Schema>>;
  private otherTabs?: BroadcastChannel;
  private readonly values = new Map<string, Records[RecordKind] | undefined>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly course: string) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Reads what is stored, and follows other tabs from now on. Anything changed in the meantime wins. */
  load(): Promise<void> {
    this.otherTabs ??= new BroadcastChannel(`${DATABASE_NAME} ${VERSION} ${this.course}`);
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change>) => this.remember(data.address, data.value);
    return this.withDatabase(async (database) => {
      for (const entry of await database.getAllFromIndex("progress", "course", this.course)) {
        if (!this.values.has(keyOf(entry))) this.values.set(keyOf(entry), entry.value);
      }
      this.notify();
    });
  }

  get<Kind extends RecordKind>(address: Address<Kind>): Records[Kind] | undefined {
    return this.values.get(keyOf(address)) as Records[Kind] | undefined;
  }

  /** Replaces a record, or removes it. One request with no reply to wait for, so it survives an immediate reload. */
  set<Kind extends RecordKind>(address: Address<Kind>, value: Records[Kind] | undefined): Promise<void> {
    this.share(address, value);
    return this.withDatabase(async (database) => {
      // In a burst of keystrokes only the last is written.
      if (this.get(address) !== value) return;
      const transaction = database.transaction("progress", "readwrite");
      const { store, done } = transaction;
      const request = value ? store.put(this.entry(address, value)) : store.delete(this.storedKey(address));
      transaction.commit();
      await Promise.all([request, done]);
    });
  }

  /** `change` is applied to the stored record too, which another tab may have moved on. */
  update<Kind extends RecordKind>(
    address: Address<Kind>,
    change: (value: Records[Kind] | undefined) => Records[Kind],
  ): Promise<void> {
    this.share(address, change(this.get(address)));
    return this.withDatabase(async (database) => {
      const { store, done } = database.transaction("progress", "readwrite");
      const write = store
        .get(this.storedKey(address))
        .then((stored) => store.put(this.entry(address, change(stored?.value as Records[Kind] | undefined))));
      await Promise.all([write, done]);
    });
  }

  private storedKey({ kind, page, id }: Address): string[] {
    return [this.course, kind, page, id];
  }

  private entry(address: Address, value: Entry["value"]): Entry {
    return { ...address, course: this.course, value, changedAt: Date.now() };
  }

  private share(address: Address, value: Change["value"]): void {
    this.remember(address, value);
    this.otherTabs?.postMessage({ address, value } satisfies Change);
  }

  private remember(address: Address, value: Entry["value"] | undefined): void {
    this.values.set(keyOf(address), value);
    this.notify();
  }

  private async withDatabase(action: (database: IDBPDatabase<Schema>) => Promise<void>): Promise<void> {
    try {
      this.database ??= openDB<Schema>(DATABASE_NAME, VERSION, {
        upgrade(database) {
          const store = database.createObjectStore("progress", { keyPath: ["course", "kind", "page", "id"] });
          store.createIndex("course", "course");
        },
        // A newer version in another tab waits until this one lets go.
        blocking: () => void this.database?.then((database) => database.close()),
      });
      await action(await this.database);
    } catch {
      this.failed = true;
      this.notify();
    }
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

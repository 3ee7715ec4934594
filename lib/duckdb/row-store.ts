import type { Chunk } from "../storage/file";
import type { Database } from "./database";

/** A DuckDB table that lives while any of these chunks is in some warehouse. */
interface Held {
  chunks: number[];
  keys: string[];
}

/** The DuckDB tables behind files, shared by every warehouse on one database, and dropped when no file needs them. */
export class RowStore {
  private static readonly stores = new WeakMap<Database, RowStore>();
  /** For each live warehouse, a way to list its chunks. */
  readonly owners = new Set<() => Iterable<Chunk>>();
  private readonly tables = new Map<string, Held>();
  private readonly cache = new Map<string, unknown>();

  private constructor(readonly database: Database) {}

  static of(database: Database): RowStore {
    const store = RowStore.stores.get(database) ?? new RowStore(database);
    RowStore.stores.set(database, store);
    return store;
  }

  /** The name for a table about to be made. Unless `hold` follows, the next `collect` drops it. */
  newTable(): string {
    const name = `rows${this.database.nextId()}`;
    this.tables.set(name, { chunks: [], keys: [] });
    return name;
  }

  hold(table: string, chunks: Chunk[]): void {
    this.tables.get(table)!.chunks = chunks.map((chunk) => chunk.id);
  }

  /** Remembers `value` under `key` for as long as the table lives. */
  remember(table: string, key: string, value: unknown): void {
    this.tables.get(table)!.keys.push(key);
    this.cache.set(key, value);
  }

  recall<T>(key: string): T | undefined {
    return this.cache.get(key) as T | undefined;
  }

  async collect(): Promise<void> {
    const live = new Set<number>();
    for (const chunksOf of this.owners) for (const chunk of chunksOf()) live.add(chunk.id);
    for (const [name, { chunks, keys }] of this.tables) {
      if (chunks.some((id) => live.has(id))) continue;
      this.tables.delete(name);
      for (const key of keys) this.cache.delete(key);
      await this.database.query(`DROP TABLE IF EXISTS ${name}`);
    }
  }
}

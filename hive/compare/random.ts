import { createHash } from "node:crypto";
import { range } from "../../lib/types/collections";

/** A stream of choices that depends only on its name. */
export class Random {
  private drawn = 0;

  constructor(private readonly name: string) {}

  below(limit: number): number {
    return createHash("md5").update(`${this.name}/${this.drawn++}`).digest().readUInt32BE() % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  some<T>(least: number, most: number, make: (index: number) => T): T[] {
    return range(least + this.below(most - least + 1)).map(make);
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]!);
  }
}

import { useId, useState, type ReactNode } from "react";
import type { WindowReport } from "../../lib/simulate/report";
import { t } from "../../lib/types/message";
import { Value } from "../ui/data-table";
import { Picker } from "../ui/picker";

// Far enough down for a frame to show its shape.
const FIRST_PICK = 3;

function FrameTable({ columns, rows }: WindowReport): ReactNode {
  const [picked, setPicked] = useState(Math.min(FIRST_PICK, rows.length - 1));
  const group = useId();
  const { frame, partition: pickedPartition } = rows[picked]!;
  // A frame may reach past the rows shown of its partition, but never into the next one.
  const inFrame = (index: number): boolean =>
    !!frame && rows[index]!.partition === pickedPartition && frame[0] <= index && index <= frame[1];
  const numberOf = (index: number, partition = pickedPartition): number =>
    index - rows.findIndex((row) => row.partition === partition) + 1;
  return (
    <>
      <div className="scrolls max-h-80">
        <table className="data-table w-full">
          <thead className="sticky top-0 z-10 bg-page">
            <tr>
              <th scope="col" className="text-left">
                {t("frames.row")}
              </th>
              {columns.map(({ name, role }, index) => (
                <th key={index} scope="col" className="text-left">
                  {role !== "result" && <div className="max-w-48 truncate">{name}</div>}
                  <div className="text-[0.6875rem] font-normal text-muted">{t(`frames.${role}`)}</div>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ cells, partition }, index) => (
              <tr
                key={index}
                data-in-frame={inFrame(index)}
                onClick={() => setPicked(index)}
                className={`h-6.5 cursor-pointer ${inFrame(index) ? "bg-accent-wash" : "hover:bg-wash"} ${index > 0 && partition !== rows[index - 1]!.partition ? "*:border-t-2 *:border-t-unlit after:border-t-2 after:border-t-unlit" : ""}`}
              >
                <td className={inFrame(index) ? "shadow-[inset_4px_0_var(--color-accent)]" : undefined}>
                  <label className="flex cursor-pointer items-center gap-2 text-muted">
                    <input
                      type="radio"
                      name={group}
                      checked={index === picked}
                      onChange={() => setPicked(index)}
                      className="accent-accent"
                    />
                    {numberOf(index, partition)}
                  </label>
                </td>
                {cells.map((cell, column) => (
                  <td
                    key={column}
                    className={
                      index === picked && columns[column]?.role === "result" ? "font-bold text-accent" : undefined
                    }
                  >
                    <Value cell={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p role="status" className="border-t px-4 py-2 text-xs font-medium">
        {frame
          ? t("frames.range", {
              row: numberOf(picked),
              first: numberOf(frame[0]),
              last: numberOf(frame[1]),
              count: frame[1] - frame[0] + 1,
            })
          : t("frames.empty", { row: numberOf(picked) })}
      </p>
    </>
  );
}

/** Lets the learner pick a row and see which rows its window function read. */
export function WindowFrames({ windows }: { windows: WindowReport[] }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const window = windows[chosen]!;
  if (window.rows.length === 0) return null;
  return (
    <section aria-label={t("frames.title")} className="border-t">
      <div className="space-y-1 px-4 pt-3 text-xs">
        <p className="text-muted">
          <span className="eyebrow mr-2">{t("frames.title")}</span> {t("frames.help")}
        </p>
        <Picker
          label={t("frames.function")}
          options={windows.map(({ text }) => text)}
          value={chosen}
          onChange={setChosen}
        />
        {windows.length === 1 && <p className="font-mono wrap-anywhere">{window.text}</p>}
      </div>
      <FrameTable key={chosen} {...window} />
    </section>
  );
}

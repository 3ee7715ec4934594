import type { ReactNode } from "react";
import type { Report } from "../../lib/simulate/report";
import { t } from "../../lib/types/message";
import { bytes, dollars } from "../../lib/types/units";
import { Figures, Section } from "./section";

export function BillPanel({ report: { bill } }: { report: Report }): ReactNode {
  if (!bill) return null;
  return (
    <Section title={t("panel.bill")}>
      <Figures
        figures={[
          [t("total.bytesBilled"), bill.bytes, bytes],
          [t("total.dollars"), bill.dollars, dollars],
        ]}
      />
    </Section>
  );
}

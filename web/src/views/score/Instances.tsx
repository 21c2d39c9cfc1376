import type { ScoringInstance } from "../../engine/api.gen";
import { t } from "../../i18n";
import { Card, type Column, DataTable, formatCount, formatNumber } from "../../ui";

/** Each answer beside the key, so that the totals can be checked by hand. */
export function Instances({ instances, total }: { instances: ScoringInstance[]; total: number }) {
  const title = t("Answer by answer", "Respuesta a respuesta");
  const columns: Column<ScoringInstance>[] = [
    { header: t("Instance", "Instancia"), cell: ({ name }) => name },
    { header: t("Right sense", "Sentido correcto"), cell: ({ key }) => key.join(t(" or ", " o ")) },
    { header: t("Answer", "Respuesta"), cell: ({ answer }) => answer || <i class="muted">{t("none", "ninguna")}</i> },
    { header: t("Earns", "Gana"), numeric: true, cell: ({ fine }) => formatNumber(fine, 2) },
  ];
  if (instances[0]?.coarse !== undefined)
    columns.push({ header: t("Coarse", "Gruesa"), numeric: true, cell: ({ coarse = 0 }) => formatNumber(coarse, 2) });
  const [shown, all] = [formatCount(instances.length), formatCount(total)];
  return (
    <Card title={title}>
      <DataTable caption={title} columns={columns} rows={instances} height={24} />
      {instances.length < total && (
        <p class="muted small">{t(`The first ${shown} of ${all}.`, `Las primeras ${shown} de ${all}.`)}</p>
      )}
    </Card>
  );
}

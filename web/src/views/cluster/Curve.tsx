import { useMemo } from "preact/hooks";
import { say, t } from "../../i18n";
import { formatNumber, LineChart } from "../../ui";
import type { Shown } from "./run";

/** What the method maximises, iteration by iteration, drawn as far as the run has come. */
export function Curve({ shown: { result, frame }, height }: { shown: Shown; height: number }) {
  const name = say(result.curveName);
  const series = useMemo(() => [{ name, points: result.curve.map((y, index) => ({ x: index, y })) }], [name, result]);
  const rise = Math.max(...result.curve) - Math.min(...result.curve);
  return (
    <LineChart
      title={t("Fit (higher is better)", "Ajuste (más alto es mejor)")}
      name={`${result.word}-fit`}
      xLabel={t("iterations", "iteraciones")}
      yLabel={/\((.+)\)/.exec(name)?.[1] ?? name}
      series={series}
      cursor={Math.floor((frame.step - 1) / 2)}
      height={height}
      formatY={(y) => formatNumber(y, rise > 5 ? 0 : 2)}
    />
  );
}

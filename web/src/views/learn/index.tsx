import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { navigate, routePart } from "../../shell";
import { Button } from "../../ui";
import { Baseline } from "./Baseline";
import { Knowledge } from "./Knowledge";
import { OneIteration } from "./OneIteration";
import { Relations } from "./Relations";
import { Senses } from "./Senses";
import { Starts } from "./Starts";
import "./learn.css";

const lessons = () =>
  [
    { id: "senses", Body: Senses, title: t("What a word sense is", "Qué es el sentido de una palabra") },
    { id: "steps", Body: OneIteration, title: t("One E-step, one M-step", "Un paso E y un paso M") },
    { id: "starts", Body: Starts, title: t("Why starts end differently", "Por qué cada inicio acaba distinto") },
    { id: "relations", Body: Relations, title: t("What relations add", "Qué aportan las relaciones") },
    { id: "baseline", Body: Baseline, title: t("When 77% is a poor score", "Cuando un 77 % es poco") },
    { id: "knowledge", Body: Knowledge, title: t("Knowledge against examples", "Conocimiento frente a ejemplos") },
  ] as const;

export default function Learn() {
  const all = lessons();
  const at = Math.max(
    0,
    all.findIndex(({ id }) => id === routePart.value),
  );
  const [lesson = all[0], next] = all.slice(at);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(at);
  useEffect(() => {
    if (shown.current === at) return;
    shown.current = at;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [at]);
  return (
    <div class="learn">
      <nav aria-label={t("Lessons", "Lecciones")}>
        <ol class="plain-list">
          {all.map(({ id, title }, index) => (
            <li key={id}>
              <a href={`#learn/${id}`} aria-current={index === at ? "page" : undefined}>
                <span class="lesson-number">{index + 1}</span>
                <span class="lesson-name">{title}</span>
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <article class="lesson stack">
        <h1 ref={heading} tabIndex={-1}>
          {lesson.title}
        </h1>
        <lesson.Body />
        <div class="row">
          <Button kind="primary" icon="right" onClick={() => (next ? navigate("learn", next.id) : navigate("cluster"))}>
            {next ? `${t("Next", "Siguiente")}: ${next.title}` : t("Try your own sentences", "Prueba con tus frases")}
          </Button>
        </div>
      </article>
    </div>
  );
}

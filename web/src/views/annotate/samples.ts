import { t } from "../../i18n";

export interface Sample {
  id: string;
  title: () => string;
  language: "en" | "es";
  text: string;
  /** The word that is selected when it opens. */
  selected: { sentence: number; token: number };
}

/** Model-written texts. The view opens on the first. */
export const samples: readonly [Sample, ...Sample[]] = [
  {
    id: "twice",
    title: () => t("One word, two senses", "Una palabra, dos sentidos"),
    language: "en",
    selected: { sentence: 0, token: 5 },
    text: `We sat on the grassy bank of the river and watched a crane.
The bank raised the interest on her loan.
Workers used a crane to lift steel beams onto the roof of the art gallery.
She has had an interest in music since she moved to New York.
Could you give me the florbs?`,
  },
  {
    id: "garden",
    title: () => t("Nouns that explain each other", "Sustantivos que se explican entre sí"),
    language: "en",
    selected: { sentence: 0, token: 1 },
    text: `The plant and the tree are perennials with a broad leaf.
The plant is a factory with a warehouse.
The cello, the violin and the bass played with the organ.
The spring was late.`,
  },
  {
    id: "story",
    title: () => t("A paragraph on one subject", "Un párrafo sobre un solo tema"),
    language: "en",
    selected: { sentence: 0, token: 1 },
    text: `The case reached the court in March. A clerk read out the charges, and the defence called its first witness. After a short trial the jury found the driver guilty. The judge passed a light sentence, but his lawyers have already filed an appeal.`,
  },
  {
    id: "cueva",
    title: () => t("In Spanish", "En español"),
    language: "es",
    selected: { sentence: 0, token: 1 },
    text: `El murciélago duerme en la cueva.
El banco me concedió un préstamo con poco interés.
Nos sentamos en un banco de madera del parque.
El médico dijo que la operación del corazón había ido bien.
La planta tiene hojas verdes y flores pequeñas.`,
  },
];

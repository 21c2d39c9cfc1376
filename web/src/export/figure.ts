// A figure takes its looks from the page's style sheet, which a saved file does not have.
const PRESENTATION = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "opacity",
  "display",
  "visibility",
  "font-family",
  "font-size",
  "font-weight",
  "font-style",
  "text-anchor",
  "dominant-baseline",
  "transform",
];
const PNG_SCALE = 3;

function backgroundBehind(element: Element | null): string {
  if (!element) return "white";
  const colour = getComputedStyle(element).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? backgroundBehind(element.parentElement) : colour;
}

/** A drawing on the page as a standalone SVG document. */
export function figureAsSvg(figure: SVGSVGElement): string {
  const copy = figure.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  figure.querySelectorAll("*").forEach((original, i) => {
    const style = getComputedStyle(original);
    const element = copies[i];
    element?.removeAttribute("style");
    element?.removeAttribute("class");
    for (const property of PRESENTATION) {
      const value = style.getPropertyValue(property);
      if (value && !(property === "transform" && value === "none")) element?.setAttribute(property, value);
    }
  });
  const { width, height } = figure.getBoundingClientRect();
  copy.removeAttribute("style");
  copy.setAttribute("width", String(Math.ceil(width)));
  copy.setAttribute("height", String(Math.ceil(height)));
  const backdrop = document.createElementNS(figure.namespaceURI, "rect");
  const place = { x: "-100%", y: "-100%", width: "300%", height: "300%", fill: backgroundBehind(figure) };
  for (const [name, value] of Object.entries(place)) backdrop.setAttribute(name, value);
  copy.prepend(backdrop);
  return new XMLSerializer().serializeToString(copy);
}

/** A drawing on the page as a PNG that is sharp enough to print. */
export async function figureAsPng(figure: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(figureAsSvg(figure))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}

// Runs before the app, in any browser, as a classic script. It starts the engine's download, or says
// what to do when the app cannot run.
import { firstEngine, site } from "./engine/manifest";

const spanish = navigator.language.slice(0, 2) === "es";

function obstacle(): [string, string] | undefined {
  if (location.protocol === "file:" && !site.single) {
    return [
      "This page needs a web server. Open senselab-offline.html, in the same folder, or run “senselab serve” on the folder.",
      "Esta página necesita un servidor web. Abre senselab-offline.html, en la misma carpeta, o ejecuta «senselab serve» sobre la carpeta.",
    ];
  }
  if (typeof WebAssembly !== "object") {
    return [
      "SenseLab needs WebAssembly, which this browser lacks or has switched off. Use a current Chrome, Edge, Firefox or Safari. In Lockdown Mode or an enhanced security mode, add an exception for this site.",
      "SenseLab necesita WebAssembly, que este navegador no tiene o ha desactivado. Usa una versión actual de Chrome, Edge, Firefox o Safari. En el modo de aislamiento o de seguridad mejorada, añade una excepción para este sitio.",
    ];
  }
  // The newest features that the page relies on.
  const isRecent = "popover" in document.body && CSS.supports("color", "light-dark(red, red)");
  if (!isRecent || typeof DecompressionStream !== "function") {
    return [
      "This browser is too old for SenseLab. Update it, or use a current Chrome, Edge, Firefox or Safari.",
      "Este navegador es demasiado antiguo para SenseLab. Actualízalo o usa una versión actual de Chrome, Edge, Firefox o Safari.",
    ];
  }
}

function show(wordings: [string, string]) {
  const message = document.getElementById("startup-message");
  if (!message) return;
  message.lang = spanish ? "es" : "en";
  message.textContent = wordings[spanish ? 1 : 0];
}

const found = obstacle();
show(found ?? ["Starting…", "Iniciando…"]);
if (found) {
  document.documentElement.setAttribute("data-unsupported", "");
} else {
  const failed = () =>
    show([
      "SenseLab did not start. Check your connection and reload the page. If that does not help, update your browser.",
      "SenseLab no se ha iniciado. Comprueba la conexión y vuelve a cargar la página. Si no basta, actualiza el navegador.",
    ]);
  addEventListener("error", failed, true);
  if (!site.single) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: site.data[firstEngine]?.url };
    document.head.appendChild(Object.assign(document.createElement("link"), preload));
  }
}

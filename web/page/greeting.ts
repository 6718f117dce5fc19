// This runs before the rest of the page has arrived, and in browsers that are too old for the rest.

const texts = {
  en: { loading: "Mimica is on its way…", tooOld: "This browser is too old for Mimica. Please use a newer one.", failed: "Mimica has stopped. Please load this page again." },
  es: { loading: "Mimica viene en camino…", tooOld: "Este navegador es demasiado antiguo para Mimica. Usa uno más nuevo.", failed: "Mimica se ha detenido. Vuelve a cargar esta página." },
  pt: { loading: "O Mimica está a caminho…", tooOld: "Este navegador é antigo demais para o Mimica. Use um mais novo.", failed: "O Mimica parou. Carregue esta página de novo." },
};
const language = navigator.language.slice(0, 2);
const words = language === "es" || language === "pt" ? texts[language] : texts.en;

// Browsers that have these also have WebAssembly's exceptions and vectors.
const isModern = "WebAssembly" in window && "Exception" in WebAssembly && "DecompressionStream" in window;

const message = document.getElementById("message") as HTMLElement;
const progress = document.getElementById("progress") as HTMLProgressElement;
message.textContent = isModern ? words.loading : words.tooOld;
progress.hidden = !isModern;

window.mimica = { state: () => null, things: () => [] };
window.mimicaStatus = {
  isModern,
  advance(share) {
    progress.value = share;
  },
  hide() {
    (message.parentElement as HTMLElement).hidden = true;
  },
  fail(cause) {
    message.textContent = `${words.failed} (${cause})`;
    progress.hidden = true;
    (message.parentElement as HTMLElement).hidden = false;
  },
};

export {};

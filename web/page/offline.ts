// The service worker that keeps a served studio for when there is no network. It leaves every other page alone.

/** web/pack.ts fills in a hash of the studio, so that a new studio brings a new worker. */
declare const version: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const folder = new URL(".", location.href).href;
const cacheName = `${folder} ${version}`;
const kept = ["index.html", "manifest.json", "icon.svg"];

worker.addEventListener("install", (event) => {
  const requests = kept.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isOld = (name: string) => name.startsWith(`${folder} `) && name !== cacheName;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const name = event.request.url.replace(folder, "").replace(/[?#].*/, "").replace(/^(mimica\.html)?$/, "index.html");
  if (kept.includes(name)) {
    event.respondWith(caches.match(name, { cacheName }).then((response) => response ?? fetch(event.request)));
  }
});

export {};

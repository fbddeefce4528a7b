import { onCLS, onINP } from 'web-vitals';
import type { PageRequest, Readings } from '../readings';

/** The least that a browser reports. */
const SHORTEST_INTERACTION_MS = 16;

const seen: Omit<Readings, 'requests'> = { layoutShift: 0 };

function observe<Entry extends PerformanceEntry>(type: string, note: (entry: Entry) => void): void {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) note(entry as Entry);
  }).observe({ type, buffered: true });
}

function watchVitals(): void {
  observe<LargestContentfulPaint>('largest-contentful-paint', ({ startTime, url }) => {
    seen.largestPaint = { at: startTime, url };
  });
  onCLS(({ value }) => Object.assign(seen, { layoutShift: value }), { reportAllChanges: true });
  // Of fewer than 50 interactions, this is the slowest.
  onINP(({ value }) => Object.assign(seen, { slowestInteraction: value }), {
    reportAllChanges: true,
    durationThreshold: SHORTEST_INTERACTION_MS,
  });
}

function watchCanvases(): void {
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  const noteFrame = (): void => {
    seen.canvasPaintedAt ??= performance.now();
  };
  prototype.drawImage = new Proxy(drawImage, {
    apply(draw, context: CanvasRenderingContext2D, args) {
      Reflect.apply(draw, context, args);
      if (!context.canvas.isConnected) return;
      prototype.drawImage = drawImage;
      // A frame's callbacks run before it is drawn, and a task queued from one runs after.
      requestAnimationFrame(() => setTimeout(noteFrame));
    },
  });
}

/** Element Timing gives the moment of painting, for elements that are marked before it. */
function watchArticles(): void {
  const marker = new MutationObserver(() => {
    const parts = document.querySelector('main article')?.querySelectorAll('*');
    for (const part of parts ?? []) part.setAttribute('elementtiming', 'article');
    if (parts) marker.disconnect();
  });
  marker.observe(document, { childList: true, subtree: true });
  observe('element', ({ startTime }) => {
    seen.articlePaintedAt ??= startTime;
  });
}

function requests(): PageRequest[] {
  const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  return (entries as PerformanceResourceTiming[]).map((entry) => ({
    url: entry.name,
    startedAt: entry.startTime,
    endedAt: entry.responseEnd,
    bytes: entry.encodedBodySize,
  }));
}

watchVitals();
watchCanvases();
watchArticles();
addEventListener('click', ({ timeStamp }) => Object.assign(seen, { lastClickAt: timeStamp }), true);
Object.assign(window, { takeReadings: (): Readings => ({ ...seen, requests: requests() }) });

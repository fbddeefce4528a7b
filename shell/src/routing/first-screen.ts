let resolve: () => void;

/** Work that can wait does so for this, and leaves a slow phone's processor to the screen. */
export const firstScreenShown = new Promise<void>((settle) => {
  resolve = settle;
});

export function noteScreenShown(): void {
  resolve();
}

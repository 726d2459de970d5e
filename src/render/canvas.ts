// node-canvas is a native module, which may be missing or fail to load. The bot then plays on in emoji.
const loaded = await import('canvas').catch((error: unknown) => new Error(String(error).split('\n')[0]));

/** Why nothing can be drawn, if that is so. */
export const canvasError: string | undefined =
  loaded instanceof Error
    ? `Cannot draw on ${process.platform} ${process.arch}: canvas did not load (${loaded.message}).`
    : undefined;

export function getCanvasModule(): typeof import('canvas') {
  if (loaded instanceof Error) throw new Error(canvasError);
  return loaded;
}

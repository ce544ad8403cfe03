import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Point } from "./projection.ts";

/** Draws in CSS pixels, and returns false to be called again at the very next frame. */
export type Draw = (
  pen: CanvasRenderingContext2D,
  widthPixels: number,
  heightPixels: number,
) => boolean;

const MAX_PIXEL_RATIO = 2;

/** Keeps a canvas sharp at its size on the page, and redraws it at most every `intervalMs`. */
export function useCanvas(draw: Draw, intervalMs: number): RefObject<HTMLCanvasElement | null> {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const latestDraw = useRef(draw);
  latestDraw.current = draw;

  useEffect(() => {
    const canvas = canvasRef.current!;
    const pen = canvas.getContext("2d")!;
    let [width, height, dueMs] = [0, 0, 0];
    const observer = new ResizeObserver(([{ contentRect }]) => {
      [width, height, dueMs] = [contentRect.width, contentRect.height, 0];
    });
    observer.observe(canvas);
    let request = requestAnimationFrame(function frame(nowMs: number): void {
      request = requestAnimationFrame(frame);
      if (nowMs < dueMs || width < 1 || height < 1) return;
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
      if (canvas.width !== across || canvas.height !== down) {
        [canvas.width, canvas.height] = [across, down];
      }
      pen.setTransform(across / width, 0, 0, down / height, 0, 0);
      const isWhole = latestDraw.current(pen, width, height);
      if (canvas.ariaBusy !== `${!isWhole}`) canvas.ariaBusy = `${!isWhole}`;
      dueMs = isWhole ? nowMs + intervalMs : 0;
    });
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
    };
  }, [intervalMs]);
  return canvasRef;
}

export function pointOf(event: MouseEvent): Point {
  return { x: event.offsetX, y: event.offsetY };
}

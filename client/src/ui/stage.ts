// Lets PixiJS work under a Content-Security-Policy that forbids `eval`.
import "pixi.js/unsafe-eval";
import { Application, TextureStyle } from "pixi.js";
import { type RefObject, useEffect, useRef, useState } from "react";

TextureStyle.defaultOptions.scaleMode = "nearest";

/** A PixiJS canvas that fills the element given `host`. `stage` is undefined until it has started. */
export function useStage(background: string): {
  host: RefObject<HTMLDivElement | null>;
  stage: Application | undefined;
} {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Application>();
  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const application = new Application();
    const resizes = new ResizeObserver(() => application.resize());
    const started = application
      .init({ resizeTo: element, background, resolution: devicePixelRatio, autoDensity: true, roundPixels: true })
      .then(() => {
        application.canvas.style.position = "absolute";
        element.prepend(application.canvas);
        resizes.observe(element);
        setStage(application);
      });
    return () =>
      void started.then(() => {
        resizes.disconnect();
        application.destroy(true, { children: true });
      });
  }, [background]);
  return { host, stage };
}

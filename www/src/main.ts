import { GeoFigure } from "./figure/element.ts";

if (!customElements.get("geo-figure")) customElements.define("geo-figure", GeoFigure);

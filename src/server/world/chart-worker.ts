import { serveJobs } from "../background/serve-jobs.ts";
import { type ChartOrder, drawChart } from "./chart.ts";

serveJobs((order: ChartOrder, { move }) => {
  const chart = drawChart(order);
  move(chart.map.collision.tiles);
  move(chart.map.exits.tiles);
  return chart;
});

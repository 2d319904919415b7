// `--import tsx` leaves worker threads out, and the embedded database runs in one.
import { register } from "tsx/esm/api";

register();

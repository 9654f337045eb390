// The page that joins or opens a table.

import "./chance.js";
import "./csv.js";
import "./event-file.js";

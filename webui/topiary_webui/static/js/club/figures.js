// Rates and means, as they are shown.

import { language } from "../words.js";

export const percent = (part) => part.toLocaleString(language, { style: "percent" });

export const tenths = (mean) => mean.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

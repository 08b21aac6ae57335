export { artifactCost } from "./cost";
export { designTerms, planDots } from "./design";
export { attributeDots, craftingPool, scoreRoll, skillDots, type PoolTerms } from "./dice";
export { forecastConstruction, forecastDesign, type ConstructionForecast } from "./forecast";
export { foldProject, type Project, type ProjectEvent } from "./project";
export { artifactRating } from "./rating";
export { assistantDice, constructionTerms, type Assistants, type Workshop } from "./workshop";

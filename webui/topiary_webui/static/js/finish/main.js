export function showFinish() {}

// Generated from cmd/explorer/ui by go generate. DO NOT EDIT.
"use strict";(()=>{var s;async function r(e){let n=new Go;n.run(await WebAssembly.instantiate(e,n.importObject)).finally(()=>reportError(new Error("the engine stopped")))}self.onmessage=({data:e})=>{typeof e=="string"?s?.then(()=>answer(e)).catch(reportError):s=r(e)};})();

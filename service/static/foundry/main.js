var $l=Object.defineProperty;var Ql=Object.getOwnPropertyDescriptor;var b=(e,t,n,o)=>{for(var r=o>1?void 0:o?Ql(t,n):t,s=e.length-1,a;s>=0;s--)(a=e[s])&&(r=(o?a(t,n,r):a(r))||r);return o&&r&&$l(t,n,r),r};function hn(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var m;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(m||(m={}));function Ga(){let e=0,t=0;for(let o=0;o<28;o+=7){let r=this.buf[this.pos++];if(e|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,(n&128)==0)return this.assertBounds(),[e,t];for(let o=3;o<=31;o+=7){let r=this.buf[this.pos++];if(t|=(r&127)<<o,(r&128)==0)return this.assertBounds(),[e,t]}throw new Error("invalid varint")}function uo(e,t,n){for(let s=0;s<28;s=s+7){let a=e>>>s,i=!(!(a>>>7)&&t==0),d=(i?a|128:a)&255;if(n.push(d),!i)return}let o=e>>>28&15|(t&7)<<4,r=t>>3!=0;if(n.push((r?o|128:o)&255),!!r){for(let s=3;s<31;s=s+7){let a=t>>>s,i=!!(a>>>7),d=(i?a|128:a)&255;if(n.push(d),!i)return}n.push(t>>>31&1)}}var lo=4294967296;function Vr(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,o=0,r=0;function s(a,i){let d=Number(e.slice(a,i));r*=n,o=o*n+d,o>=lo&&(r=r+(o/lo|0),o=o%lo)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?Ra(o,r):Br(o,r)}function Ca(e,t){let n=Br(e,t),o=n.hi&2147483648;o&&(n=Ra(n.lo,n.hi));let r=kr(n.lo,n.hi);return o?"-"+r:r}function kr(e,t){if({lo:e,hi:t}=_l(e,t),t<=2097151)return String(lo*t+e);let n=e&16777215,o=(e>>>24|t<<8)&16777215,r=t>>16&65535,s=n+o*6777216+r*6710656,a=o+r*8147497,i=r*2,d=1e7;return s>=d&&(a+=Math.floor(s/d),s%=d),a>=d&&(i+=Math.floor(a/d),a%=d),i.toString()+xa(a)+xa(s)}function _l(e,t){return{lo:e>>>0,hi:t>>>0}}function Br(e,t){return{lo:e|0,hi:t|0}}function Ra(e,t){return t=~t,e?e=~e+1:t+=1,Br(e,t)}var xa=e=>{let t=String(e);return"0000000".slice(t.length)+t};function fn(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Za(){let e=this.buf[this.pos++],t=e&127;if((e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)==0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!=0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var F=jl();function jl(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),o=BigInt("9223372036854775807"),r=BigInt("0"),s=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>o||i<n)throw new Error(`invalid int64: ${a}`);return i},uParse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>s||i<r)throw new Error(`invalid uint64: ${a}`);return i},enc(a){return e.setBigInt64(0,this.parse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(a){return e.setBigInt64(0,this.uParse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),wa(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Va(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),wa(n),Vr(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Va(n),Vr(n)},dec(n,o){return Ca(n,o)},uDec(n,o){return kr(n,o)}}}function wa(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Va(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}function Ee(e,t){switch(e){case m.STRING:return"";case m.BOOL:return!1;case m.DOUBLE:case m.FLOAT:return 0;case m.INT64:case m.UINT64:case m.SFIXED64:case m.FIXED64:case m.SINT64:return t?"0":F.zero;case m.BYTES:return new Uint8Array(0);default:return 0}}function ka(e,t){switch(e){case m.BOOL:return t===!1;case m.STRING:return t==="";case m.BYTES:return t instanceof Uint8Array&&!t.byteLength;case m.DOUBLE:case m.FLOAT:return Object.is(t,0);default:return t==0}}var Ba=2,Se=Symbol.for("reflect unsafe local");function mo(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(o=>o.localName===n)}function Na(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=Ba)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!ka(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function ft(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function po(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function go(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function Ma(e,t){let n=t.localName;if(t.oneof){let o=t.oneof.localName;e[o].case===n&&(e[o]={case:void 0})}else if(t.presence!=Ba)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=Ee(t.scalar,t.longAsString);break}}function Re(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function bn(e,t){var n,o,r,s;if(Re(e)&&Se in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.listKind==i.listKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function An(e,t){var n,o,r,s;if(Re(e)&&Se in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.mapKey===i.mapKey&&a.mapKind==i.mapKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((o=i.message)===null||o===void 0?void 0:o.typeName)&&((r=a.enum)===null||r===void 0?void 0:r.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function bt(e,t){return Re(e)&&Se in e&&"desc"in e&&Re(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}function Wa(e){return Ya(e.$typeName)}function ve(e){let t=e.fields[0];return Ya(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function ho(e){switch(e.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return ve(e)}}function Ya(e){return e.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(e.substring(16))}var Ol=999,Hl=998,fo=2;function M(e,t){if(hn(t,e))return t;let n=tu(e);return t!==void 0&&zl(e,n,t),n}function zl(e,t,n){for(let o of e.members){let r=n[o.localName];if(r==null)continue;let s;if(o.kind=="oneof"){let a=mo(n,o);if(!a)continue;s=a,r=po(n,a)}else s=o;switch(s.fieldKind){case"message":r=Mr(s,r);break;case"scalar":r=Ua(s,r);break;case"list":r=ql(s,r);break;case"map":r=Pl(s,r);break}go(t,s,r)}return t}function Ua(e,t){return e.scalar==m.BYTES?Wr(t):t}function Pl(e,t){if(Re(t)){if(e.scalar==m.BYTES)return Fa(t,Wr);if(e.mapKind=="message")return Fa(t,n=>Mr(e,n))}return t}function ql(e,t){if(Array.isArray(t)){if(e.scalar==m.BYTES)return t.map(Wr);if(e.listKind=="message")return t.map(n=>Mr(e,n))}return t}function Mr(e,t){if(e.fieldKind=="message"&&!e.oneof&&ve(e.message))return Ua(e.message.fields[0],t);if(Re(t)){if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return t;if(!hn(t,e.message))return M(e.message,t)}return t}function Wr(e){return Array.isArray(e)?new Uint8Array(e):e}function Fa(e,t){let n={};for(let o of Object.entries(e))n[o[0]]=t(o[1]);return n}var eu=Symbol(),La=new WeakMap;function tu(e){let t;if(nu(e)){let n=La.get(e),o,r;if(n)({prototype:o,members:r}=n);else{o={},r=new Set;for(let s of e.members)s.kind!="oneof"&&(s.fieldKind!="scalar"&&s.fieldKind!="enum"||s.presence!=fo&&(r.add(s),o[s.localName]=Nr(s)));La.set(e,{prototype:o,members:r})}t=Object.create(o),t.$typeName=e.typeName;for(let s of e.members)r.has(s)||s.kind=="field"&&(s.fieldKind=="message"||(s.fieldKind=="scalar"||s.fieldKind=="enum")&&s.presence!=fo)||(t[s.localName]=Nr(s))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind=="oneof"||n.presence==fo)&&(t[n.localName]=Nr(n))}return t}function nu(e){switch(e.file.edition){case Ol:return!1;case Hl:return!0;default:return e.fields.some(t=>t.presence!=fo&&t.fieldKind!="message"&&!t.oneof)}}function Nr(e){if(e.kind=="oneof")return{case:void 0};if(e.fieldKind=="list")return[];if(e.fieldKind=="map")return{};if(e.fieldKind=="message")return eu;let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?Ee(e.scalar,e.longAsString):e.enum.values[0].number}var ou=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],Q=class extends Error{constructor(t,n,o="FieldValueInvalidError"){super(n),this.name=o,this.field=()=>t}};function Xa(e){return e instanceof Error&&ou.includes(e.name)&&"field"in e&&typeof e.field=="function"}var Yr=Symbol.for("@bufbuild/protobuf/text-encoding");function yn(){if(globalThis[Yr]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[Yr]={encodeUtf8(o){return e.encode(o)},decodeUtf8(o,r){return r?(n===void 0&&(n=new globalThis.TextDecoder("utf-8",{fatal:!0})),n.decode(o)):t.decode(o)},checkUtf8(o){try{return encodeURIComponent(o),!0}catch{return!1}}}}return globalThis[Yr]}var K;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(K||(K={}));var Lr=34028234663852886e22,Ur=-34028234663852886e22,Xr=4294967295,Tr=2147483647,Jr=-2147483648,Ft=class{constructor(t=yn().encodeUtf8){this.encodeUtf8=t,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let t=0;for(let r=0;r<this.chunks.length;r++)t+=this.chunks[r].length;let n=new Uint8Array(t),o=0;for(let r=0;r<this.chunks.length;r++)n.set(this.chunks[r],o),o+=this.chunks[r].length;return this.chunks=[],n}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let t=this.finish(),n=this.stack.pop();if(!n)throw new Error("invalid state, fork stack empty");return this.chunks=n.chunks,this.buf=n.buf,this.uint32(t.byteLength),this.raw(t)}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(t),this}uint32(t){for(Ta(t);t>127;)this.buf.push(t&127|128),t=t>>>7;return this.buf.push(t),this}int32(t){return Fr(t),fn(t,this.buf),this}bool(t){return this.buf.push(t?1:0),this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){let n=this.encodeUtf8(t);return this.uint32(n.byteLength),this.raw(n)}float(t){ru(t);let n=new Uint8Array(4);return new DataView(n.buffer).setFloat32(0,t,!0),this.raw(n)}double(t){let n=new Uint8Array(8);return new DataView(n.buffer).setFloat64(0,t,!0),this.raw(n)}fixed32(t){Ta(t);let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,t,!0),this.raw(n)}sfixed32(t){Fr(t);let n=new Uint8Array(4);return new DataView(n.buffer).setInt32(0,t,!0),this.raw(n)}sint32(t){return Fr(t),t=(t<<1^t>>31)>>>0,fn(t,this.buf),this}sfixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=F.enc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}fixed64(t){let n=new Uint8Array(8),o=new DataView(n.buffer),r=F.uEnc(t);return o.setInt32(0,r.lo,!0),o.setInt32(4,r.hi,!0),this.raw(n)}int64(t){let n=F.enc(t);return uo(n.lo,n.hi,this.buf),this}sint64(t){let n=F.enc(t),o=n.hi>>31,r=n.lo<<1^o,s=(n.hi<<1|n.lo>>>31)^o;return uo(r,s,this.buf),this}uint64(t){let n=F.uEnc(t);return uo(n.lo,n.hi,this.buf),this}},At=class{constructor(t,n=yn().decodeUtf8){this.decodeUtf8=n,this.varint64=Ga,this.uint32=Za,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),o=this.pos-t;if(o>5||o==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let r=n>>>3,s=n&7;if(r<=0||s>5)throw new Error("illegal tag: field no "+r+" wire type "+s);return[r,s]}skip(t,n,o=100){let r=this.pos;switch(t){case K.Varint:for(;this.buf[this.pos++]&128;);break;case K.Bit64:this.pos+=4;case K.Bit32:this.pos+=4;break;case K.LengthDelimited:let s=this.uint32();this.pos+=s;break;case K.StartGroup:if(o<=0)throw new Error("maximum recursion depth reached");for(;;){let[a,i]=this.tag();if(i===K.EndGroup){if(n!==void 0&&a!==n)throw new Error("invalid end group tag");break}this.skip(i,a,o-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return F.dec(...this.varint64())}uint64(){return F.uDec(...this.varint64())}sint64(){let[t,n]=this.varint64(),o=-(t&1);return t=(t>>>1|(n&1)<<31)^o,n=n>>>1^o,F.dec(t,n)}bool(){let[t,n]=this.varint64();return t!==0||n!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return F.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return F.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){return this.decodeUtf8(this.bytes(),t)}};function Fr(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>Tr||e<Jr)throw new Error("invalid int32: "+e)}function Ta(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Xr||e<0)throw new Error("invalid uint32: "+e)}function ru(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(Number.isFinite(e)&&(e>Lr||e<Ur))throw new Error("invalid float32: "+e)}function Ye(e,t){let n=e.fieldKind=="list"?bn(t,e):e.fieldKind=="map"?An(t,e):$r(e,t);if(n===!0)return;let o;switch(e.fieldKind){case"list":o=`expected ${Da(e)}, got ${_(t)}`;break;case"map":o=`expected ${$a(e)}, got ${_(t)}`;break;default:o=bo(e,t,n)}return new Q(e,o)}function Dr(e,t,n){let o=$r(e,n);if(o!==!0)return new Q(e,`list item #${t+1}: ${bo(e,n,o)}`)}function Ja(e,t,n){let o=Kr(t,e.mapKey);if(o!==!0)return new Q(e,`invalid map key: ${bo({scalar:e.mapKey},t,o)}`);let r=$r(e,n);if(r!==!0)return new Q(e,`map entry ${_(t)}: ${bo(e,n,r)}`)}function $r(e,t){return e.scalar!==void 0?Kr(t,e.scalar):e.enum!==void 0?e.enum.open?Kr(t,m.INT32):e.enum.values.some(n=>n.number===t):bt(t,e.message)}function Kr(e,t){switch(t){case m.DOUBLE:return typeof e=="number";case m.FLOAT:return typeof e!="number"?!1:Number.isNaN(e)||!Number.isFinite(e)?!0:e>Lr||e<Ur?`${e.toFixed()} out of range`:!0;case m.INT32:case m.SFIXED32:case m.SINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>Tr||e<Jr?`${e.toFixed()} out of range`:!0;case m.FIXED32:case m.UINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>Xr||e<0?`${e.toFixed()} out of range`:!0;case m.BOOL:return typeof e=="boolean";case m.STRING:return typeof e!="string"?!1:yn().checkUtf8(e)||"invalid UTF8";case m.BYTES:return e instanceof Uint8Array;case m.INT64:case m.SFIXED64:case m.SINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return F.parse(e),!0}catch{return`${e} out of range`}return!1;case m.FIXED64:case m.UINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return F.uParse(e),!0}catch{return`${e} out of range`}return!1}}function bo(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${_(t)}`,e.scalar!==void 0?`expected ${su(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Ka(e.message)}`+n}function _(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:bn(e)?Da(e.field()):An(e)?$a(e.field()):bt(e)?Ka(e.desc):hn(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Ka(e){return`ReflectMessage (${e.typeName})`}function Da(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${m[e.scalar]})`}}function $a(e){switch(e.mapKind){case"message":return`ReflectMap (${m[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${m[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${m[e.mapKey]}, ${m[e.scalar]})`}}function su(e){switch(e){case m.STRING:return"string";case m.BOOL:return"boolean";case m.INT64:case m.SINT64:case m.SFIXED64:return"bigint (int64)";case m.UINT64:case m.FIXED64:return"bigint (uint64)";case m.BYTES:return"Uint8Array";case m.DOUBLE:return"number (float64)";case m.FLOAT:return"number (float32)";case m.FIXED32:case m.UINT32:return"number (uint32)";case m.INT32:case m.SFIXED32:case m.SINT32:return"number (int32)"}}var au=0;function O(e,t,n=!0){return new yo(e,t,n)}var Qa=new WeakMap,yo=class{get sortedFields(){let t=Qa.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((o,r)=>o.number-r.number);return Qa.set(this.desc,n),n}constructor(t,n,o=!0){this.lists=new Map,this.maps=new Map,this.check=o,this.desc=t,this.message=this[Se]=n??M(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return En(this.message,t),mo(this.message,t)}isSet(t){return En(this.message,t),Na(this.message,t)}clear(t){En(this.message,t),Ma(this.message,t)}get(t){En(this.message,t);let n=po(this.message,t);switch(t.fieldKind){case"list":let o=this.lists.get(t);return(!o||o[Se]!==n)&&this.lists.set(t,o=new jr(t,n,this.check)),o;case"map":let r=this.maps.get(t);return(!r||r[Se]!==n)&&this.maps.set(t,r=new Or(t,n,this.check)),r;case"message":return zr(t,n,this.check);case"scalar":return n===void 0?Ee(t.scalar,!1):Pr(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(En(this.message,t),this.check){let r=Ye(t,n);if(r)throw r}let o;t.fieldKind=="message"?o=Hr(t,n):An(n)||bn(n)?o=n[Se]:o=qr(t,n),go(this.message,t,o)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function En(e,t){if(t.parent.typeName!==e.$typeName)throw new Q(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var jr=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,o){this._field=t,this._arr=this[Se]=n,this.check=o}get(t){let n=this._arr[t];return n===void 0?void 0:Qr(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new Q(this._field,`list item #${t+1}: out of range`);if(this.check){let o=Dr(this._field,t,n);if(o)throw o}this._arr[t]=_a(this._field,n)}add(t){if(this.check){let n=Dr(this._field,this._arr.length,t);if(n)throw n}this._arr.push(_a(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield Qr(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,Qr(this._field,this._arr[t],this.check)]}};var Or=class{constructor(t,n,o=!0){this.obj=this[Se]=n??{},this.check=o,this._field=t}field(){return this._field}set(t,n){if(this.check){let o=Ja(this._field,t,n);if(o)throw o}return this.obj[Ao(t)]=iu(this._field,n),this}delete(t){let n=Ao(t),o=Object.prototype.hasOwnProperty.call(this.obj,n);return o&&delete this.obj[n],o}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=this.obj[Ao(t)];return n!==void 0&&(n=_r(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,Ao(t))}*keys(){for(let t of Object.keys(this.obj))yield ja(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[ja(t[0],this._field.mapKey),_r(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield _r(this._field,t,this.check)}forEach(t,n){for(let o of this.entries())t.call(n,o[1],o[0],this)}};function Hr(e,t){return bt(t)?Wa(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?Ha(t.message):t.message:t}function zr(e,t,n){return t!==void 0&&(ve(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:Pr(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&Re(t)&&(t=Oa(t))),new yo(e.message,t,n)}function _a(e,t){return e.listKind=="message"?Hr(e,t):qr(e,t)}function Qr(e,t,n){return e.listKind=="message"?zr(e,t,n):Pr(e,t)}function iu(e,t){return e.mapKind=="message"?Hr(e,t):qr(e,t)}function _r(e,t,n){return e.mapKind=="message"?zr(e,t,n):t}function Ao(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function ja(e,t){switch(t){case m.STRING:return e;case m.INT32:case m.FIXED32:case m.UINT32:case m.SFIXED32:case m.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case m.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case m.UINT64:case m.FIXED64:try{return F.uParse(e)}catch{}break;default:try{return F.parse(e)}catch{}break}return e}function Pr(e,t){switch(e.scalar){case m.INT64:case m.SFIXED64:case m.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=F.parse(t));break;case m.FIXED64:case m.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=F.uParse(t));break}return t}function qr(e,t){switch(e.scalar){case m.INT64:case m.SFIXED64:case m.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=F.parse(t));break;case m.FIXED64:case m.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=F.uParse(t));break}return t}function Oa(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(Re(e))for(let[n,o]of Object.entries(e))t.fields[n]=Pa(o);return t}function Ha(e){let t={};for(let[n,o]of Object.entries(e.fields))t[n]=za(o);return t}function za(e){switch(e.kind.case){case"structValue":return Ha(e.kind.value);case"listValue":return e.kind.value.values.map(za);case"nullValue":case void 0:return null;default:return e.kind.value}}function Pa(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:au};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let o of e)n.values.push(Pa(o));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:Oa(e)};break}return t}function qa(e,t){return ei(O(e,t)).message}function ei(e){let t=O(e.desc);for(let o of e.fields)if(e.isSet(o))switch(o.fieldKind){case"list":let r=t.get(o);for(let a of e.get(o))r.add(es(o,a));break;case"map":let s=t.get(o);for(let a of e.get(o).entries())s.set(a[0],es(o,a[1]));break;default:{t.set(o,es(o,e.get(o)));break}}let n=e.getUnknown();return n&&n.length>0&&t.setUnknown([...n]),t}function es(e,t){return e.message!==void 0&&bt(t)?ei(t):e.scalar==m.BYTES&&t instanceof Uint8Array?t.slice():t}function Ut(e){let t=du(),n=e.length*3/4;e[e.length-2]=="="?n-=2:e[e.length-1]=="="&&(n-=1);let o=new Uint8Array(n),r=0,s=0,a,i=0;for(let d=0;d<e.length;d++){if(a=t[e.charCodeAt(d)],a===void 0)switch(e[d]){case"=":s=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(s){case 0:i=a,s=1;break;case 1:o[r++]=i<<2|(a&48)>>4,i=a,s=2;break;case 2:o[r++]=(i&15)<<4|(a&60)>>2,i=a,s=3;break;case 3:o[r++]=(i&3)<<6|a,s=0;break}}if(s==1)throw Error("invalid base64 string");return o.subarray(0,r)}function Sn(e,t="std"){let n=ni(t),o=t=="std",r="",s=0,a,i=0;for(let d=0;d<e.length;d++)switch(a=e[d],s){case 0:r+=n[a>>2],i=(a&3)<<4,s=1;break;case 1:r+=n[i|a>>4],i=(a&15)<<2,s=2;break;case 2:r+=n[i|a>>6],r+=n[a&63],s=0;break}return s&&(r+=n[i],o&&(r+="=",s==1&&(r+="="))),r}var Eo,ti,Lt;function ni(e){return Eo||(Eo="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),ti=Eo.slice(0,-2).concat("-","_")),e=="url"?ti:Eo}function du(){if(!Lt){Lt=[];let e=ni("std");for(let t=0;t<e.length;t++)Lt[e[t].charCodeAt(0)]=t;Lt[45]=e.indexOf("+"),Lt[95]=e.indexOf("/")}return Lt}function Fe(e){let t=!1,n=[];for(let o=0;o<e.length;o++){let r=e.charAt(o);switch(r){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(r),t=!1;break;default:t&&(t=!1,r=r.toUpperCase()),n.push(r);break}}return n.join("")}function So(e){return e.replace(/[A-Z]/g,t=>"_"+t.toLowerCase())}var cu=new Set(["constructor","toString","toJSON","valueOf"]);function Xt(e){return cu.has(e)?e+"$":e}function vn(e){for(let t of e.field)ft(t,"jsonName")||(t.jsonName=Fe(t.name));e.nestedType.forEach(vn)}function oi(e,t){let n=e.values.find(o=>o.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function ri(e,t){switch(e){case m.STRING:return t;case m.BYTES:{let n=lu(t);if(n===!1)throw new Error(`cannot parse ${m[e]} default value: ${t}`);return n}case m.INT64:case m.SFIXED64:case m.SINT64:return F.parse(t);case m.UINT64:case m.FIXED64:return F.uParse(t);case m.DOUBLE:case m.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case m.BOOL:return t==="true";case m.INT32:case m.UINT32:case m.SINT32:case m.FIXED32:case m.SFIXED32:return parseInt(t,10)}}function lu(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(o){if(this.tail.length>=o){let r=this.tail.substring(0,o);return this.tail=this.tail.substring(o),r}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let o=n.c,r=n.take(2);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;t.push(s);break}case"u":{let o=n.c,r=n.take(4);if(r===!1)return!1;let s=parseInt(o+r,16);if(Number.isNaN(s))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,s,!0),t.push(a[0],a[1],a[2],a[3]);break}case"U":{let o=n.c,r=n.take(8);if(r===!1)return!1;let s=F.uEnc(o+r),a=new Uint8Array(8),i=new DataView(a.buffer);i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*vo(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*vo(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*vo(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function Io(...e){let t=uu();if(!e.length)return t;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let n of e[0].file)di(n,t);return t}if("$typeName"in e[0]){let s=function(a){let i=[];for(let d of a.dependency){if(t.getFile(d)!=null||r.has(d))continue;let c=o(d);if(!c)throw new Error(`Unable to resolve ${d}, imported by ${a.name}`);"kind"in c?t.addFile(c,!1,!0):(r.add(c.name),i.push(c))}return i.concat(...i.map(s))},n=e[0],o=e[1],r=new Set;for(let a of[n,...s(n)].reverse())di(a,t)}else for(let n of e)for(let o of n.files)t.addFile(o);return t}function uu(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(o,r,s){if(n.set(o.proto.name,o),!r)for(let a of vo(o))this.add(a);if(s)for(let a of o.dependencies)this.addFile(a,r,s)},add(o){if(o.kind=="extension"){let r=t.get(o.extendee.typeName);r||t.set(o.extendee.typeName,r=new Map),r.set(o.number,o)}e.set(o.typeName,o)},get(o){return e.get(o)},getFile(o){return n.get(o)},getMessage(o){let r=e.get(o);return r?.kind=="message"?r:void 0},getEnum(o){let r=e.get(o);return r?.kind=="enum"?r:void 0},getExtension(o){let r=e.get(o);return r?.kind=="extension"?r:void 0},getExtensionFor(o,r){var s;return(s=t.get(o.typeName))===null||s===void 0?void 0:s.get(r)},getService(o){let r=e.get(o);return r?.kind=="service"?r:void 0}}}var mu=998,pu=999,gu=9999,hu=9,xn=10,In=11,fu=12,si=14,ss=3,bu=2,ai=1,Au=0,ts=1,ii=2,yu=3,Eu=1,Su=2,vu=1,Iu=2;var xu=1001,li={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function di(e,t){var n,o;let r={kind:"file",proto:e,deprecated:(o=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&o!==void 0?o:!1,edition:Zu(e),name:e.name.replace(/\.proto$/,""),dependencies:wu(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,a={get(i){return s.get(i)},add(i){var d;Ie(((d=i.proto.options)===null||d===void 0?void 0:d.mapEntry)===!0),s.set(i.typeName,i)}};for(let i of e.enumType)ui(i,r,void 0,t);for(let i of e.messageType)mi(i,r,void 0,t,a);for(let i of e.service)Gu(i,r,t);ns(r,t);for(let i of s.values())os(i,t,a);for(let i of r.messages)os(i,t,a),ns(i,t);t.addFile(r,!0)}function ns(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let o=rs(n,e,t);e.extensions.push(o),t.add(o)}break;case"message":for(let n of e.proto.extension){let o=rs(n,e,t);e.nestedExtensions.push(o),t.add(o)}for(let n of e.nestedMessages)ns(n,t);break}}function os(e,t,n){let o=e.proto.oneofDecl.map(s=>Ru(s,e)),r=new Set;for(let s of e.proto.field){let a=Bu(s,o),i=rs(s,e,t,a,n);e.fields.push(i),e.field[i.localName]=i,a===void 0?e.members.push(i):(a.fields.push(i),r.has(a)||(r.add(a),e.members.push(a)))}for(let s of o.filter(a=>r.has(a)))e.oneofs.push(s);for(let s of e.nestedMessages)os(s,t,n)}function ui(e,t,n,o){var r,s,a,i,d;let c=Vu(e.name,e.value),u={kind:"enum",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,open:!0,name:e.name,typeName:xo(e,n,t),value:{},values:[],sharedPrefix:c,toString(){return`enum ${this.typeName}`}};u.open=Yu(u),o.add(u);for(let p of e.value){let f=p.name;u.values.push(u.value[p.number]={kind:"enum_value",proto:p,deprecated:(i=(a=p.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:u,name:f,localName:Xt(c==null?f:f.substring(c.length)),number:p.number,toString(){return`enum value ${u.typeName}.${f}`}})}((d=n?.nestedEnums)!==null&&d!==void 0?d:t.enums).push(u)}function mi(e,t,n,o,r){var s,a,i,d;let c={kind:"message",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,name:e.name,typeName:xo(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?r.add(c):(((d=n?.nestedMessages)!==null&&d!==void 0?d:t.messages).push(c),o.add(c));for(let u of e.enumType)ui(u,t,c,o);for(let u of e.nestedType)mi(u,t,c,o,r)}function Gu(e,t,n){var o,r;let s={kind:"service",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,file:t,name:e.name,typeName:xo(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let a of e.method){let i=Cu(a,s,n);s.methods.push(i),s.method[i.localName]=i}}function Cu(e,t,n){var o,r,s,a;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let d=n.getMessage(Le(e.inputType)),c=n.getMessage(Le(e.outputType));Ie(d,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),Ie(c,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let u=e.name;return{kind:"rpc",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,parent:t,name:u,localName:Xt(u.length?Xt(u[0].toLowerCase()+u.substring(1)):u),methodKind:i,input:d,output:c,idempotency:(a=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&a!==void 0?a:Au,toString(){return`rpc ${t.typeName}.${u}`}}}function Ru(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Xt(Fe(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function rs(e,t,n,o,r){var s,a,i;let d=r===void 0,c={kind:"field",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Nu(e,o,d,t),utf8Validation:Fu(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(d){let g=t.kind=="file"?t:t.file,A=t.kind=="file"?void 0:t,y=xo(e,A,g);c.kind="extension",c.file=g,c.parent=A,c.oneof=void 0,c.typeName=y,c.jsonName=`[${y}]`,c.toString=()=>`extension ${y}`;let x=n.getMessage(Le(e.extendee));Ie(x,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),c.extendee=x}else{let g=t;Ie(g.kind=="message"),c.parent=g,c.oneof=o,c.localName=o?Fe(e.name):Xt(Fe(e.name)),c.jsonName=e.jsonName,c.toString=()=>`field ${g.typeName}.${e.name}`}let u=e.label,p=e.type,f=(i=e.options)===null||i===void 0?void 0:i.jstype;if(u===ss){let g=p==In?r?.get(Le(e.typeName)):void 0;if(g){c.fieldKind="map";let{key:A,value:y}=Wu(g);return c.mapKey=A.scalar,c.mapKind=y.fieldKind,c.message=y.message,c.delimitedEncoding=!1,c.enum=y.enum,c.scalar=y.scalar,c}switch(c.fieldKind="list",p){case In:case xn:c.listKind="message",c.message=n.getMessage(Le(e.typeName)),Ie(c.message),c.delimitedEncoding=ci(e,t);break;case si:c.listKind="enum",c.enum=n.getEnum(Le(e.typeName)),Ie(c.enum);break;default:c.listKind="scalar",c.scalar=p,c.longAsString=f==ai;break}return c.packed=Mu(e,t),c}switch(p){case In:case xn:c.fieldKind="message",c.message=n.getMessage(Le(e.typeName)),Ie(c.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),c.delimitedEncoding=ci(e,t),c.getDefaultValue=()=>{};break;case si:{let g=n.getEnum(Le(e.typeName));Ie(g!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),c.fieldKind="enum",c.enum=n.getEnum(Le(e.typeName)),c.getDefaultValue=()=>ft(e,"defaultValue")?oi(g,e.defaultValue):void 0;break}default:{c.fieldKind="scalar",c.scalar=p,c.longAsString=f==ai,c.getDefaultValue=()=>ft(e,"defaultValue")?ri(p,e.defaultValue):void 0;break}}return c}function Zu(e){switch(e.syntax){case"":case"proto2":return mu;case"proto3":return pu;case"editions":if(e.edition===gu)return xu;if(e.edition in li)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function wu(e,t){return e.dependency.map(n=>{let o=t.getFile(n);if(!o)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return o})}function Vu(e,t){let n=ku(e)+"_";for(let o of t){if(!o.name.toLowerCase().startsWith(n))return;let r=o.name.substring(n.length);if(r.length==0||/^\d/.test(r))return}return n}function ku(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function xo(e,t,n){let o;return t?o=`${t.typeName}.${e.name}`:n.proto.package.length>0?o=`${n.proto.package}.${e.name}`:o=`${e.name}`,o}function Le(e){return e.startsWith(".")?e.substring(1):e}function Bu(e,t){if(!ft(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return Ie(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function Nu(e,t,n,o){if(e.label==bu)return yu;if(e.label==ss)return ii;if(t||e.proto3Optional||n)return ts;let r=yt("fieldPresence",{proto:e,parent:o});return r==ii&&(e.type==In||e.type==xn)?ts:r}function Mu(e,t){if(e.label!=ss)return!1;switch(e.type){case hu:case fu:case xn:case In:return!1}let n=e.options;return n&&ft(n,"packed")?n.packed:Eu==yt("repeatedFieldEncoding",{proto:e,parent:t})}function Wu(e){let t=e.fields.find(o=>o.number===1),n=e.fields.find(o=>o.number===2);return Ie(t&&t.fieldKind=="scalar"&&t.scalar!=m.BYTES&&t.scalar!=m.FLOAT&&t.scalar!=m.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function Yu(e){var t;return vu==yt("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function ci(e,t){return e.type==xn?!0:Su==yt("messageEncoding",{proto:e,parent:t})}function Fu(e,t){return Iu==yt("utf8Validation",{proto:e,parent:t})}function yt(e,t){var n,o;let r=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(r){let s=r[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return yt(e,(o=t.parent)!==null&&o!==void 0?o:t.file);let s=li[t.edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return yt(e,t.parent)}function Ie(e,t){if(!e)throw new Error(t)}function pi(e){let t=Lu(e);return t.messageType.forEach(vn),Io(t,()=>{}).getFile(t.name)}function Lu(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(gi),enumType:e.enumType.map(hi)}))}function gi(e){var t,n,o,r,s,a,i,d;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(Uu))!==null&&n!==void 0?n:[],extension:[],nestedType:(r=(o=e.nestedType)===null||o===void 0?void 0:o.map(gi))!==null&&r!==void 0?r:[],enumType:(a=(s=e.enumType)===null||s===void 0?void 0:s.map(hi))!==null&&a!==void 0?a:[],extensionRange:(d=(i=e.extensionRange)===null||i===void 0?void 0:i.map(u=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},u)))!==null&&d!==void 0?d:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function Uu(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?Xu(e.options):void 0}))}function Xu(e){var t,n,o;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(o=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&o!==void 0?o:[],uninterpretedOption:[]}))}function hi(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function k(e,t,...n){return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t])}function ae(e,t,...n){if(n.length==0)return e.enums[t];let o=n.pop();return n.reduce((r,s)=>r.nestedMessages[s],e.messages[t]).nestedEnums[o]}var as=pi({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true"},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var Wi=k(as,1);var fi;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(fi||(fi={}));var bi;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(bi||(bi={}));var Ai;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(Ai||(Ai={}));var yi;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(yi||(yi={}));var Ei;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(Ei||(Ei={}));var Si;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(Si||(Si={}));var vi;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(vi||(vi={}));var Ii;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(Ii||(Ii={}));var Go;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(Go||(Go={}));var xi;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(xi||(xi={}));var Gi;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(Gi||(Gi={}));var Ci;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(Ci||(Ci={}));var Ri;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(Ri||(Ri={}));var Zi;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(Zi||(Zi={}));var wi;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(wi||(wi={}));var Vi;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Vi||(Vi={}));var ki;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY"})(ki||(ki={}));var Bi;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(Bi||(Bi={}));var Ni;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(Ni||(Ni={}));var Mi;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(Mi||(Mi={}));function is(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function Ue(e,t,n){let o=O(e,void 0,!1);return Yi(o,new At(t),is(n),!1,t.byteLength),o.message}function Yi(e,t,n,o,r){var s;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let a=o?t.len:t.pos+r,i,d,c=(s=e.getUnknown())!==null&&s!==void 0?s:[];for(;t.pos<a&&([i,d]=t.tag(),!(o&&d==K.EndGroup));){let u=e.findNumber(i);if(!u){let p=n.recursionLimit-n.depth,f=t.skip(d,i,p);n.readUnknownFields&&c.push({no:i,wireType:d,data:f});continue}ds(e,t,u,d,n)}if(o&&(d!=K.EndGroup||i!==r))throw new Error("invalid end group tag");c.length>0&&e.setUnknown(c),n.depth--}function ds(e,t,n,o,r){var s;switch(n.fieldKind){case"scalar":e.set(n,Tt(t,n.scalar,n.utf8Validation));break;case"enum":let a=Tt(t,m.INT32);if(n.enum.open)e.set(n,a);else if(n.enum.values.some(d=>d.number===a))e.set(n,a);else if(r.readUnknownFields){let d=[];fn(a,d);let c=(s=e.getUnknown())!==null&&s!==void 0?s:[];c.push({no:n.number,wireType:o,data:new Uint8Array(d)}),e.setUnknown(c)}break;case"message":e.set(n,cs(t,r,n,e.get(n)));break;case"list":Ju(t,o,e.get(n),r);break;case"map":Tu(t,e.get(n),r);break}}function Tu(e,t,n){let o=t.field(),r,s,a=e.uint32(),i=e.pos+a;for(;e.pos<i;){let[d]=e.tag();switch(d){case 1:r=Tt(e,o.mapKey,o.utf8Validation);break;case 2:switch(o.mapKind){case"scalar":s=Tt(e,o.scalar,o.utf8Validation);break;case"enum":s=e.int32();break;case"message":s=cs(e,n,o);break}break}}if(r===void 0&&(r=Ee(o.mapKey,!1)),s===void 0)switch(o.mapKind){case"scalar":s=Ee(o.scalar,!1);break;case"enum":s=o.enum.values[0].number;break;case"message":s=O(o.message,void 0,!1);break}t.set(r,s)}function Ju(e,t,n,o){var r;let s=n.field();if(s.listKind==="message"){n.add(cs(e,o,s));return}let a=(r=s.scalar)!==null&&r!==void 0?r:m.INT32;if(!(t==K.LengthDelimited&&a!=m.STRING&&a!=m.BYTES)){n.add(Tt(e,a,s.utf8Validation));return}let d=e.uint32()+e.pos;for(;e.pos<d;)n.add(Tt(e,a,s.utf8Validation))}function cs(e,t,n,o){let r=n.delimitedEncoding,s=o??O(n.message,void 0,!1);return Yi(s,e,t,r,r?n.number:e.uint32()),s}function Tt(e,t,n=!1){switch(t){case m.STRING:return e.string(n);case m.BOOL:return e.bool();case m.DOUBLE:return e.double();case m.FLOAT:return e.float();case m.INT32:return e.int32();case m.INT64:return e.int64();case m.UINT64:return e.uint64();case m.FIXED64:return e.fixed64();case m.BYTES:return e.bytes();case m.FIXED32:return e.fixed32();case m.SFIXED32:return e.sfixed32();case m.SFIXED64:return e.sfixed64();case m.SINT64:return e.sint64();case m.UINT32:return e.uint32();case m.SINT32:return e.sint32()}}function S(e,t){var n;let o=Ue(Wi,Ut(e));return o.messageType.forEach(vn),o.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],Io(o,s=>t?.find(a=>a.proto.name===s)).getFile(o.name)}var Jt=S("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");var j=S("Ch5nb29nbGUvcHJvdG9idWYvZHVyYXRpb24ucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIqCghEdXJhdGlvbhIPCgdzZWNvbmRzGAEgASgDEg0KBW5hbm9zGAIgASgFQoMBChNjb20uZ29vZ2xlLnByb3RvYnVmQg1EdXJhdGlvblByb3RvUAFaMWdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2R1cmF0aW9ucGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw");var Ku=S("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFueVByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Fi=k(Ku,0);var Du=3,Li={writeUnknownFields:!0};function $u(e){return e?Object.assign(Object.assign({},Li),e):Li}function Et(e,t,n){return Co(new Ft,$u(n),O(e,t)).finish()}function Co(e,t,n){var o;for(let r of n.sortedFields){if(!n.isSet(r)){if(r.presence==Du)throw new Error(`cannot encode ${r} to binary: required field not set`);continue}ls(e,t,n,r)}if(t.writeUnknownFields)for(let{no:r,wireType:s,data:a}of(o=n.getUnknown())!==null&&o!==void 0?o:[])e.tag(r,s).raw(a);return e}function ls(e,t,n,o){var r;switch(o.fieldKind){case"scalar":case"enum":Ro(e,n.desc.typeName,o.name,(r=o.scalar)!==null&&r!==void 0?r:m.INT32,o.number,n.get(o));break;case"list":Qu(e,t,o,n.get(o));break;case"message":Ui(e,t,o,n.get(o));break;case"map":for(let[s,a]of n.get(o))_u(e,t,o,s,a);break}}function Ro(e,t,n,o,r,s){Xi(e.tag(r,ju(o)),t,n,o,s)}function Ui(e,t,n,o){n.delimitedEncoding?Co(e.tag(n.number,K.StartGroup),t,o).tag(n.number,K.EndGroup):Co(e.tag(n.number,K.LengthDelimited).fork(),t,o).join()}function Qu(e,t,n,o){var r;if(n.listKind=="message"){for(let a of o)Ui(e,t,n,a);return}let s=(r=n.scalar)!==null&&r!==void 0?r:m.INT32;if(n.packed){if(!o.size)return;e.tag(n.number,K.LengthDelimited).fork();for(let a of o)Xi(e,n.parent.typeName,n.name,s,a);e.join();return}for(let a of o)Ro(e,n.parent.typeName,n.name,s,n.number,a)}function _u(e,t,n,o,r){var s;switch(e.tag(n.number,K.LengthDelimited).fork(),Ro(e,n.parent.typeName,n.name,n.mapKey,1,o),n.mapKind){case"scalar":case"enum":Ro(e,n.parent.typeName,n.name,(s=n.scalar)!==null&&s!==void 0?s:m.INT32,2,r);break;case"message":Co(e.tag(2,K.LengthDelimited).fork(),t,r).join();break}e.join()}function Xi(e,t,n,o,r){try{switch(o){case m.STRING:e.string(r);break;case m.BOOL:e.bool(r);break;case m.DOUBLE:e.double(r);break;case m.FLOAT:e.float(r);break;case m.INT32:e.int32(r);break;case m.INT64:e.int64(r);break;case m.UINT64:e.uint64(r);break;case m.FIXED64:e.fixed64(r);break;case m.BYTES:e.bytes(r);break;case m.FIXED32:e.fixed32(r);break;case m.SFIXED32:e.sfixed32(r);break;case m.SFIXED64:e.sfixed64(r);break;case m.SINT64:e.sint64(r);break;case m.UINT32:e.uint32(r);break;case m.SINT32:e.sint32(r);break}}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}function ju(e){switch(e){case m.BYTES:case m.STRING:return K.LengthDelimited;case m.DOUBLE:case m.FIXED64:case m.SFIXED64:return K.Bit64;case m.FIXED32:case m.SFIXED32:case m.FLOAT:return K.Bit32;default:return K.Varint}}function Ti(e,t,n){let o=!1;return n||(n=M(Fi),o=!0),n.value=Et(e,t),n.typeUrl=zu(t.$typeName),o?n:void 0}function Hu(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,o=Ki(e.typeUrl);return n===o}function Ji(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Ki(e.typeUrl));if(!(!n||!Hu(e,n)))return Ue(n,e.value)}function zu(e){return`type.googleapis.com/${e}`}function Ki(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}var us=S("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5GkUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZSobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Di=k(us,0),ms=k(us,1),$i=k(us,2),Zo;(function(e){e[e.NULL_VALUE=0]="NULL_VALUE"})(Zo||(Zo={}));function Qi(e,t,n){ji(t,e);let o=Pu(e.$unknown,t),[r,s,a]=Kt(t),i=is(n);for(let d of o)ds(r,new At(d.data),s,d.wireType,i);return a()}function _i(e,t,n){var o;ji(t,e);let r=((o=e.$unknown)!==null&&o!==void 0?o:[]).filter(c=>c.no!==t.number),[s,a]=Kt(t,n),i=new Ft;ls(i,{writeUnknownFields:!0},s,a);let d=new At(i.finish());for(;d.pos<d.len;){let[c,u]=d.tag(),p=d.skip(u,c);r.push({no:c,wireType:u,data:p})}e.$unknown=r}function Pu(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function Kt(e,t){let n=e.typeName,o=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),r=Object.assign(Object.assign({},e.extendee),{fields:[o],members:[o],oneofs:[]}),s=M(r,t!==void 0?{[n]:t}:void 0);return[O(r,s),o,()=>{let a=s[n];if(a===void 0){let i=e.message;return ve(i)?Ee(i.fields[0].scalar,i.fields[0].longAsString):M(i)}return a}]}function ji(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var qu=3,em=2,Oi={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function tm(e){return e?Object.assign(Object.assign({},Oi),e):Oi}function de(e,t,n){return Gn(O(e,t),tm(n))}function wo(e,t,n){var o;let r=de(e,t,n);return JSON.stringify(r,null,(o=n?.prettySpaces)!==null&&o!==void 0?o:0)}function zi(e,t){var n;if(e.typeName=="google.protobuf.NullValue")return null;let o=(n=e.value[t])===null||n===void 0?void 0:n.name;if(o===void 0)throw new Error(`${t} is not a value in ${e}`);return o}function Gn(e,t){var n;let o=Pi(e,t);if(o!==void 0)return o;let r={};for(let s of e.sortedFields){if(!e.isSet(s)){if(s.presence==qu)throw new Error(`cannot encode ${s} to JSON: required field not set`);if(!t.alwaysEmitImplicit||s.presence!==em)continue}let a=Hi(s,e.get(s),t);a!==void 0&&(r[rm(s,t)]=a)}if(t.registry){let s=new Set;for(let{no:a}of(n=e.getUnknown())!==null&&n!==void 0?n:[])if(!s.has(a)){s.add(a);let i=t.registry.getExtensionFor(e.desc,a);if(!i)continue;let d=Qi(e.message,i),[c,u]=Kt(i,d),p=Hi(u,c.get(u),t);p!==void 0&&(r[i.jsonName]=p)}}return r}function Hi(e,t,n){switch(e.fieldKind){case"scalar":return Vo(e,t);case"message":return Gn(t,n);case"enum":return ps(e.enum,t,n.enumAsInteger);case"list":return om(t,n);case"map":return nm(t,n)}}function nm(e,t){let n=e.field(),o={};switch(n.mapKind){case"scalar":for(let[r,s]of e)o[r]=Vo(n,s);break;case"message":for(let[r,s]of e)o[r]=Gn(s,t);break;case"enum":for(let[r,s]of e)o[r]=ps(n.enum,s,t.enumAsInteger);break}return t.alwaysEmitImplicit||e.size>0?o:void 0}function om(e,t){let n=e.field(),o=[];switch(n.listKind){case"scalar":for(let r of e)o.push(Vo(n,r));break;case"enum":for(let r of e)o.push(ps(n.enum,r,t.enumAsInteger));break;case"message":for(let r of e)o.push(Gn(r,t));break}return t.alwaysEmitImplicit||o.length>0?o:void 0}function ps(e,t,n){var o;if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: expected number, got ${_(t)}`);if(e.typeName=="google.protobuf.NullValue")return null;if(n)return t;let r=e.value[t];return(o=r?.name)!==null&&o!==void 0?o:t}function Vo(e,t){var n,o,r,s,a,i;switch(e.scalar){case m.INT32:case m.SFIXED32:case m.SINT32:case m.FIXED32:case m.UINT32:if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: ${(n=Ye(e,t))===null||n===void 0?void 0:n.message}`);return t;case m.FLOAT:case m.DOUBLE:if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: ${(o=Ye(e,t))===null||o===void 0?void 0:o.message}`);return Number.isNaN(t)?"NaN":t===Number.POSITIVE_INFINITY?"Infinity":t===Number.NEGATIVE_INFINITY?"-Infinity":t;case m.STRING:if(typeof t!="string")throw new Error(`cannot encode ${e} to JSON: ${(r=Ye(e,t))===null||r===void 0?void 0:r.message}`);return t;case m.BOOL:if(typeof t!="boolean")throw new Error(`cannot encode ${e} to JSON: ${(s=Ye(e,t))===null||s===void 0?void 0:s.message}`);return t;case m.UINT64:case m.FIXED64:case m.INT64:case m.SFIXED64:case m.SINT64:if(typeof t=="bigint"||typeof t=="string"||typeof t=="number"&&Number.isInteger(t))return t.toString();throw new Error(`cannot encode ${e} to JSON: ${(a=Ye(e,t))===null||a===void 0?void 0:a.message}`);case m.BYTES:if(t instanceof Uint8Array)return Sn(t);throw new Error(`cannot encode ${e} to JSON: ${(i=Ye(e,t))===null||i===void 0?void 0:i.message}`)}}function rm(e,t){return t.useProtoFieldName?e.name:e.jsonName}function Pi(e,t){if(e.desc.typeName.startsWith("google.protobuf."))switch(e.desc.typeName){case"google.protobuf.Any":return sm(e.message,t);case"google.protobuf.Timestamp":return dm(e.message);case"google.protobuf.Duration":return am(e.message);case"google.protobuf.FieldMask":return im(e.message);case"google.protobuf.Struct":return qi(e.message);case"google.protobuf.Value":return gs(e.message);case"google.protobuf.ListValue":return ed(e.message);default:if(ve(e.desc)){let n=e.desc.fields[0];return Vo(n,e.get(n))}return}}function sm(e,t){if(e.typeUrl==="")return{};let{registry:n}=t,o,r;if(n&&(o=Ji(e,n),o&&(r=n.getMessage(o.$typeName))),!r||!o)throw new Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let s=O(r,o),a=ho(r)?{value:Pi(s,t)}:Gn(s,t);return a["@type"]=e.typeUrl,a}function am(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw new Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let o=e.seconds.toString();if(n!==0){let r=Math.abs(n).toString();r="0".repeat(9-r.length)+r,r.substring(3)==="000000"?r=r.substring(0,3):r.substring(6)==="000"&&(r=r.substring(0,6)),o+="."+r,n<0&&t==0&&(o="-"+o)}return o+"s"}function im(e){return e.paths.map(t=>{if(So(Fe(t))!==t)throw new Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return Fe(t)}).join(",")}function qi(e){let t={};for(let[n,o]of Object.entries(e.fields))t[n]=gs(o);return t}function gs(e){switch(e.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(e.kind.value))throw new Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case"boolValue":return e.kind.value;case"stringValue":return e.kind.value;case"structValue":return qi(e.kind.value);case"listValue":return ed(e.kind.value);default:throw new Error(`${e.$typeName} must have a value`)}}function ed(e){return e.values.map(gs)}function dm(e){let t=Number(e.seconds)*1e3;if(t<Date.parse("0001-01-01T00:00:00Z")||t>Date.parse("9999-12-31T23:59:59Z"))throw new Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 99999999`);let n="Z";if(e.nanos>0){let o=(e.nanos+1e9).toString().substring(1);o.substring(3)==="000000"?n="."+o.substring(0,3)+"Z":o.substring(6)==="000"?n="."+o.substring(0,6)+"Z":n="."+o+"Z"}return new Date(t).toISOString().replace(".000Z",n)}function cm(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function nd(e,t,n){return he(e,bm(t,e.typeName),n)}function he(e,t,n){let o=O(e);try{Cn(o,t,cm(n))}catch(r){throw Xa(r)?new Error(`cannot decode ${r.field()} from JSON: ${r.message}`,{cause:r}):r}return o.message}var hs=new WeakMap;function lm(e,t){var n;if(!hs.has(e)){let o=new Map;for(let r of e.fields)o.set(r.name,r).set(r.jsonName,r);hs.set(e,o)}return(n=hs.get(e))===null||n===void 0?void 0:n.get(t)}function Cn(e,t,n){var o;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);if(ym(e,t,n)){n.depth--;return}if(t==null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode ${e.desc} from JSON: ${_(t)}`);let r=new Map,s=new Set;for(let[a,i]of Object.entries(t)){let d=lm(e.desc,a);if(d){if(s.has(d))throw new Q(d,"set multiple times");if(s.add(d),d.oneof&&i===null&&d.fieldKind=="scalar")continue;if(d.oneof){let c=r.get(d.oneof);if(c!==void 0)throw new Q(d.oneof,`oneof set multiple times by ${c.name} and ${d.name}`);r.set(d.oneof,d)}td(e,d,i,n)}else{let c;if(a.startsWith("[")&&a.endsWith("]")&&(c=(o=n.registry)===null||o===void 0?void 0:o.getExtension(a.substring(1,a.length-1)))&&c.extendee.typeName===e.desc.typeName){let[u,p,f]=Kt(c);td(u,p,i,n),_i(e.message,c,f())}if(!c&&!n.ignoreUnknownFields)throw new Error(`cannot decode ${e.desc} from JSON: key "${a}" is unknown`)}}n.depth--}function td(e,t,n,o){switch(t.fieldKind){case"scalar":hm(e,t,n);break;case"enum":gm(e,t,n,o);break;case"message":pm(e,t,n,o);break;case"list":mm(e.get(t),n,o);break;case"map":um(e.get(t),n,o);break}}function od(e,t,n){if(e.scalar&&t!==null)return fs(e,t);if(e.message&&!ko(e,t)){let o=O(e.message);return Cn(o,t,n),o}if(e.enum&&!ko(e,t))return rd(e.enum,t,n.ignoreUnknownFields);throw new Q(e,`${e.fieldKind==="list"?"list item":"map value"} must not be null`)}function um(e,t,n){if(t===null)return;let o=e.field();if(typeof t!="object"||Array.isArray(t))throw new Q(o,"expected object, got "+_(t));let r=new Set;for(let[s,a]of Object.entries(t)){let i=fm(o.mapKey,s);if(r.has(i))throw new Q(o,`duplicate map key "${s}"`);r.add(i);let d=od(o,a,n);d!==Bo&&e.set(i,d)}}function mm(e,t,n){if(t===null)return;let o=e.field();if(!Array.isArray(t))throw new Q(o,"expected Array, got "+_(t));for(let r of t){let s=od(o,r,n);s!==Bo&&e.add(s)}}function pm(e,t,n,o){if(ko(t,n)){e.clear(t);return}let r=e.isSet(t)?e.get(t):O(t.message);Cn(r,n,o),e.set(t,r)}function gm(e,t,n,o){if(ko(t,n)){e.clear(t);return}let r=rd(t.enum,n,o.ignoreUnknownFields);r!==Bo&&e.set(t,r)}function hm(e,t,n){n===null?e.clear(t):e.set(t,fs(t,n))}function ko(e,t){var n,o;return t===null&&((n=e.message)===null||n===void 0?void 0:n.typeName)!="google.protobuf.Value"&&((o=e.enum)===null||o===void 0?void 0:o.typeName)!="google.protobuf.NullValue"}var Bo=Symbol();function rd(e,t,n){if(t===null)return e.values[0].number;switch(typeof t){case"number":if(Number.isInteger(t))return t;break;case"string":let o=e.values.find(r=>r.name===t);if(o!==void 0)return o.number;if(n)return Bo;break}throw new Error(`cannot decode ${e} from JSON: ${_(t)}`)}function fs(e,t){switch(e.scalar){case m.DOUBLE:case m.FLOAT:if(t==="NaN")return NaN;if(t==="Infinity")return Number.POSITIVE_INFINITY;if(t==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof t=="number"){if(Number.isNaN(t))throw new Q(e,"unexpected NaN number");if(!Number.isFinite(t))throw new Q(e,"unexpected infinite number");break}if(typeof t=="string"){if(t===""||t.trim().length!==t.length)break;let n=Number(t);if(!Number.isFinite(n))break;return n}break;case m.INT32:case m.FIXED32:case m.SFIXED32:case m.SINT32:case m.UINT32:return sd(t);case m.BYTES:if(typeof t=="string"){if(t==="")return new Uint8Array(0);try{return Ut(t)}catch(n){let o=n instanceof Error?n.message:String(n);throw new Q(e,o)}}break}return t}function fm(e,t){switch(e){case m.BOOL:switch(t){case"true":return!0;case"false":return!1}return t;case m.INT32:case m.FIXED32:case m.UINT32:case m.SFIXED32:case m.SINT32:return sd(t);case m.INT64:case m.SINT64:case m.SFIXED64:case m.UINT64:case m.FIXED64:return/^-?0+$/.test(t)?"0":t.replace(/^(-?)0+(?=\d)/,"$1");default:return t}}function sd(e){if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function bm(e,t){let n;try{n=JSON.parse(e)}catch(o){let r=o instanceof Error?o.message:String(o);throw new Error(`cannot decode message ${t} from JSON: ${r}`,{cause:o})}return Am(e,t),n}function Am(e,t){let n=[],o=!1,r=0;for(;r<e.length;)switch(e[r]){case"{":n.push(new Set),o=!0,r++;break;case"[":n.push(null),o=!1,r++;break;case"}":case"]":n.pop(),o=!1,r++;break;case",":o=n[n.length-1]!=null,r++;break;case":":o=!1,r++;break;case'"':{let s=r++,a=!1;for(;r<e.length;){if(e[r]=="\\"){a=!0,r+=2;continue}if(e[r]=='"')break;r++}let i=r++,d=n[n.length-1];if(o&&d){let c=a?JSON.parse(e.substring(s,i+1)):e.substring(s+1,i);if(d.has(c))throw new Error(`cannot decode message ${t} from JSON: duplicate object key "${c}"`);d.add(c)}o=!1;break}default:r++;break}}function ym(e,t,n){if(!e.desc.typeName.startsWith("google.protobuf."))return!1;switch(e.desc.typeName){case"google.protobuf.Any":return Em(e.message,t,n),!0;case"google.protobuf.Timestamp":return Sm(e.message,t),!0;case"google.protobuf.Duration":return vm(e.message,t),!0;case"google.protobuf.FieldMask":return Im(e.message,t),!0;case"google.protobuf.Struct":return ad(e.message,t,n),!0;case"google.protobuf.Value":return bs(e.message,t,n),!0;case"google.protobuf.ListValue":return id(e.message,t,n),!0;default:if(ve(e.desc)){let o=e.desc.fields[0];return t===null?e.clear(o):e.set(o,fs(o,t)),!0}return!1}}function Em(e,t,n){var o;if(t===null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${_(t)}`);if(Object.keys(t).length==0)return;let r=t["@type"];if(typeof r!="string"||r=="")throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let s=r.includes("/")?r.substring(r.lastIndexOf("/")+1):r;if(!s.length)throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=(o=n.registry)===null||o===void 0?void 0:o.getMessage(s);if(!a)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let i=O(a);if(ho(a)&&Object.prototype.hasOwnProperty.call(t,"value")){let d=t.value;Cn(i,d,n)}else{let d=Object.assign({},t);delete d["@type"],Cn(i,d,n)}Ti(i.desc,i.message,e)}function Sm(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${_(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let o=Date.parse(n[1]+"-"+n[2]+"-"+n[3]+"T"+n[4]+":"+n[5]+":"+n[6]+(n[8]?n[8]:"Z"));if(Number.isNaN(o))throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(o<Date.parse("0001-01-01T00:00:00Z")||o>Date.parse("9999-12-31T23:59:59Z"))throw new Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=F.parse(o/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt("1"+n[7]+"0".repeat(9-n[7].length))-1e9)}function vm(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${_(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${_(t)}`);let o=Number(n[1]);if(o>315576e6||o<-315576e6)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${_(t)}`);if(e.seconds=F.parse(o),typeof n[2]!="string")return;let r=n[2]+"0".repeat(9-n[2].length);e.nanos=parseInt(r),(o<0||Object.is(o,-0))&&(e.nanos=-e.nanos)}function Im(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${_(t)}`);t!==""&&(e.paths=t.split(",").map(n=>{if(n.includes("_"))throw new Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return So(n)}))}function ad(e,t,n){if(typeof t!="object"||t==null||Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${_(t)}`);for(let[o,r]of Object.entries(t)){let s=M(ms);bs(s,r,n),e.fields[o]=s}}function bs(e,t,n){if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case"number":e.kind={case:"numberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)e.kind={case:"nullValue",value:Zo.NULL_VALUE};else if(Array.isArray(t)){let o=M($i);id(o,t,n),e.kind={case:"listValue",value:o}}else{let o=M(Di);ad(o,t,n),e.kind={case:"structValue",value:o}}break;default:throw new Error(`cannot decode message ${e.$typeName} from JSON ${_(t)}`)}return n.depth--,e}function id(e,t,n){if(!Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${_(t)}`);for(let o of t){let r=M(ms);bs(r,o,n),e.values.push(r)}}var v;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(v||(v={}));function Rn(e){let t=v[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var No;function dd(e){if(!No){No=new Map;for(let t of Object.values(v))typeof t!="string"&&No.set(Rn(t),t)}return No.get(e)}var N=class e extends Error{constructor(t,n=v.Unknown,o,r,s){super(xm(t,n)),this.name="ConnectError",this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(o??{}),this.details=r??[],this.cause=s}static from(t,n=v.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,v.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:r=>r===t.typeName?t:void 0}:t,o=[];for(let r of this.details){if("desc"in r){n.getMessage(r.desc.typeName)&&o.push(M(r.desc,r.value));continue}let s=n.getMessage(r.type);if(s)try{o.push(Ue(s,r.value))}catch{}}return o}};function xm(e,t){return e.length?`[${Rn(t)}] ${e}`:`[${Rn(t)}]`}function As(...e){let t=new Headers;for(let n of e)n.forEach((o,r)=>{t.append(r,o)});return t}function cd(e,t){let n={};for(let o of e.methods){let r=t(o);r!=null&&(n[o.localName]=r)}return n}var Mo=1;function ld(e,t,n=!1){if(t>e){let o=`message size is larger than configured readMaxBytes ${e}`;throw n&&(o=`message size ${t} is larger than configured readMaxBytes ${e}`),new N(o,v.ResourceExhausted)}}function Gm(e){return new ys(e)}var ys=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let o=this.pop();if(!o)break;n.push(o)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return ld(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let o=0;for(;o<n;){let r=this.buf.shift();r.byteLength>n-o?(t.set(r.subarray(0,n-o),o),this.buf.unshift(r.subarray(n-o)),o+=n-o):(t.set(r,o),o+=r.byteLength)}return!0}};function Es(e){let t,n=Gm(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(o){let r=!1;for(;!r;){let s=await t.read();if(s.done)n.byteLength>0&&o.error(new N("protocol error: incomplete envelope",v.Internal)),o.close();else for(let a of n.decode(s.value))o.enqueue(a),r=!0}}})}function Zn(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let o=new DataView(n.buffer,n.byteOffset,n.byteLength);return o.setUint8(0,e),o.setUint32(1,t.length),n}var Cm=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(i,d){a=e[s](a),r(i,d,a.done,a.value)})}}function r(s,a,i,d){Promise.resolve(d).then(function(c){s({value:c,done:i})},a)}},wn=function(e){return this instanceof wn?(this.v=e,this):new wn(e)},Rm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(g){return function(A){return Promise.resolve(A).then(g,p)}}function i(g,A){o[g]&&(r[g]=function(y){return new Promise(function(x,se){s.push([g,y,x,se])>1||d(g,y)})},A&&(r[g]=A(r[g])))}function d(g,A){try{c(o[g](A))}catch(y){f(s[0][3],y)}}function c(g){g.value instanceof wn?Promise.resolve(g.value.v).then(u,p):f(s[0][2],g)}function u(g){d("next",g)}function p(g){d("throw",g)}function f(g,A){g(A),s.shift(),s.length&&d(s[0][0],s[0][1])}},Zm=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:wn(e[r](a)),done:!1}:s?s(a):a}:s}};function Vn(e){return Rm(this,arguments,function*(){yield wn(yield*Zm(Cm(e)))})}var ud=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},o("next"),o("throw"),o("return"),n[Symbol.asyncIterator]=function(){return this},n);function o(s){n[s]=e[s]&&function(a){return new Promise(function(i,d){a=e[s](a),r(i,d,a.done,a.value)})}}function r(s,a,i,d){Promise.resolve(d).then(function(c){s({value:c,done:i})},a)}},Dt=function(e){return this instanceof Dt?(this.v=e,this):new Dt(e)},wm=function(e){var t,n;return t={},o("next"),o("throw",function(r){throw r}),o("return"),t[Symbol.iterator]=function(){return this},t;function o(r,s){t[r]=e[r]?function(a){return(n=!n)?{value:Dt(e[r](a)),done:!1}:s?s(a):a}:s}},Vm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(g){return function(A){return Promise.resolve(A).then(g,p)}}function i(g,A){o[g]&&(r[g]=function(y){return new Promise(function(x,se){s.push([g,y,x,se])>1||d(g,y)})},A&&(r[g]=A(r[g])))}function d(g,A){try{c(o[g](A))}catch(y){f(s[0][3],y)}}function c(g){g.value instanceof Dt?Promise.resolve(g.value.v).then(u,p):f(s[0][2],g)}function u(g){d("next",g)}function p(g){d("throw",g)}function f(g,A){g(A),s.shift(),s.length&&d(s[0][0],s[0][1])}};function St(e,t){return cd(e,n=>{switch(n.methodKind){case"unary":return km(t,n);case"server_streaming":return Bm(t,n);case"client_streaming":return Nm(t,n);case"bidi_streaming":return Mm(t,n);default:return null}})}function km(e,t){return async(n,o)=>{var r,s;let a=await e.unary(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);return(r=o?.onHeader)===null||r===void 0||r.call(o,a.header),(s=o?.onTrailer)===null||s===void 0||s.call(o,a.trailer),a.message}}function Bm(e,t){return(n,o)=>md(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,Vn([n]),o?.contextValues),o)}function Nm(e,t){return async(n,o)=>{var r,s,a,i,d,c;let u=await e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues);(d=o?.onHeader)===null||d===void 0||d.call(o,u.header);let p,f=0;try{for(var g=!0,A=ud(u.message),y;y=await A.next(),r=y.done,!r;g=!0)i=y.value,g=!1,p=i,f++}catch(x){s={error:x}}finally{try{!g&&!r&&(a=A.return)&&await a.call(A)}finally{if(s)throw s.error}}if(!p)throw new N("protocol error: missing response message",v.Unimplemented);if(f>1)throw new N("protocol error: received extra messages for client streaming method",v.Unimplemented);return(c=o?.onTrailer)===null||c===void 0||c.call(o,u.trailer),p}}function Mm(e,t){return(n,o)=>md(e.stream(t,o?.signal,o?.timeoutMs,o?.headers,n,o?.contextValues),o)}function md(e,t){return(function(){return Vm(this,arguments,function*(){var n,o;let r=yield Dt(e);(n=t?.onHeader)===null||n===void 0||n.call(t,r.header),yield Dt(yield*wm(ud(r.message))),(o=t?.onTrailer)===null||o===void 0||o.call(t,r.trailer)})})()}function pd(...e){let t=new AbortController,n=e.filter(r=>r!==void 0).concat(t.signal);for(let r of n){if(r.aborted){o.apply(r);break}r.addEventListener("abort",o)}function o(){t.signal.aborted||t.abort($t(this));for(let r of n)r.removeEventListener("abort",o)}return t}function gd(e){let t=new AbortController,n=()=>{t.abort(new N("the operation timed out",v.DeadlineExceeded))},o=2147483647,r;return e!==void 0&&e<=o&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(r)}}function $t(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function hd(e,t,n){return new Promise((o,r)=>{let s=()=>o(n());t.aborted?s():t.addEventListener("abort",s),e.finally(()=>t.removeEventListener("abort",s)).then(o,r)})}function Wo(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function Ze(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var vt="Content-Type",fd="Content-Length",kn="Content-Encoding";var Ss="Accept-Encoding";var bd="Connect-Timeout-Ms",Yo="Connect-Protocol-Version";var vs="User-Agent";function Fo(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function Is(e,t){return M(e,t)}function Ad(e,t){function n(o){return o.done===!0?o:{done:o.done,value:Is(e,o.value)}}return{[Symbol.asyncIterator](){let o=t[Symbol.asyncIterator](),r={next:()=>o.next().then(n)};return o.throw!==void 0&&(r.throw=s=>o.throw(s).then(n)),o.return!==void 0&&(r.return=s=>o.return(s).then(n)),r}}}function xs(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Lo(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Uo(e,t,n,o){let r=t?yd(e.input,o):Ed(e.input,n);return{parse:(t?yd(e.output,o):Ed(e.output,n)).parse,serialize:r.serialize}}function yd(e,t){return{parse(n){try{return Ue(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new N(`parse binary: ${r}`,v.Internal)}},serialize(n){try{return Et(e,n,t)}catch(o){let r=o instanceof Error?o.message:String(o);throw new N(`serialize binary: ${r}`,v.Internal)}}}}function Ed(e,t){var n,o;let r=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(o=t?.textDecoder)!==null&&o!==void 0?o:new TextDecoder,a=Lo(t);return{parse(i){try{let d=s.decode(i);return nd(e,d,a)}catch(d){throw N.from(d,v.InvalidArgument)}},serialize(i){try{let d=wo(e,i,a);return r.encode(d)}catch(d){throw N.from(d,v.Internal)}}}}var Wm=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var Sd="application/proto",vd="application/json",Id="application/connect+proto",xd="application/connect+json";function Gd(e){let t=e?.match(Wm);if(!t)return;let n=!!t[1],o=!!t[3];return{stream:n,binary:o}}function Bn(e,t,n){var o;if(t&&new Headers(t).forEach((i,d)=>n.metadata.append(d,i)),typeof e!="object"||e==null||Array.isArray(e))throw n;let r=n.code;"code"in e&&typeof e.code=="string"&&(r=(o=dd(e.code))!==null&&o!==void 0?o:r);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new N(s??"",r,t);if(a.isWireError=!0,"details"in e&&Array.isArray(e.details))for(let i of e.details){if(i===null||typeof i!="object"||Array.isArray(i)||typeof i.type!="string"||typeof i.value!="string")throw n;try{a.details.push({type:i.type,value:Ut(i.value),debug:i.debug})}catch{throw n}}return a}var Xo=2;function Gs(e){let t=new N("invalid end stream",v.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let o=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(i=>typeof i!="string"))throw t;for(let i of a)o.append(s,i)}}let r="error"in n&&n.error!=null?Bn(n.error,o,t):void 0;return{metadata:o,error:r}}function Cd(e){switch(e){case 400:return v.Internal;case 401:return v.Unauthenticated;case 403:return v.PermissionDenied;case 404:return v.Unimplemented;case 429:return v.Unavailable;case 502:return v.Unavailable;case 503:return v.Unavailable;case 504:return v.Unavailable;default:return v.Unknown}}function To(e){let t=new Headers,n=new Headers;return e.forEach((o,r)=>{r.toLowerCase().startsWith("trailer-")?n.append(r.substring(8),o):t.append(r,o)}),[t,n]}var Jo="1";function Ko(e,t,n,o,r){let s=new Headers(o??{});return n!==void 0&&s.set(bd,`${n}`),s.set(vt,e=="unary"?t?Sd:vd:t?Id:xd),s.set(Yo,Jo),!s.has(vs)&&r&&s.set(vs,"connect-es/2.3.2"),s}function Do(e,t,n,o){let r=o.get(vt),s=Gd(r);if(n!==200){let i=new N(`HTTP ${n}`,Cd(n),o);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:i};throw i}let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new N(`unsupported content type ${r}`,s===void 0?v.Unknown:v.Internal,o);return{isUnaryError:!1}}var Rd="application/";function Lm(e,t){return t?Sn(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function Cs(e,t,n){let o=`?connect=v${Jo}`,r="",s=e.header.get(kn);s!==null&&s!=="identity"&&(r="&compression="+encodeURIComponent(s),n=!0),n&&(o+="&base64=1"),o+=r;let a=e.header.get(vt);a?.indexOf(Rd)===0&&(o+="&encoding="+encodeURIComponent(a.slice(Rd.length))),o+="&message="+Lm(t,n);let i=e.url+o,d=new Headers(e.header);for(let c of[Yo,vt,fd,kn,Ss])d.delete(c);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:i,header:d})}function Rs(e){let t=xs(e.next,e.interceptors),[n,o,r]=Zd(e),s=Object.assign(Object.assign({},e.req),{message:Is(e.req.method.input,e.req.message),signal:n});return t(s).then(a=>(r(),a),o)}function Zs(e){let[t,n,o]=Zd(e),r=!1,s=new Promise(d=>{t.aborted?d():t.addEventListener("abort",()=>d())});s.then(()=>{var d,c;let u=e.req.message[Symbol.asyncIterator]();if(!r){let p=N.from($t(t),v.Canceled);(d=u.throw)===null||d===void 0||d.call(u,p).catch(()=>{})}(c=u.return)===null||c===void 0||c.call(u).catch(()=>{})});let a=xs(async d=>{let c=await e.next(d),u=c.message[Symbol.asyncIterator]();return s.then(()=>{var p;return(p=u.return)===null||p===void 0?void 0:p.call(u).catch(()=>{})}),Object.assign(Object.assign({},c),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let p=t.aborted?void 0:await hd(u.next(),t,()=>{});return p!==void 0?p:r?{done:!0,value:void 0}:n($t(t))}})}})},e.interceptors),i=Object.assign(Object.assign({},e.req),{message:Ad(e.req.method.input,e.req.message),signal:t});return a(i).then(d=>{let c=d.message[Symbol.asyncIterator](),u=s.then(async()=>{try{for(;(await c.next()).done!==!0;);}catch{}});return Object.assign(Object.assign({},d),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await u,r?{done:!0,value:void 0}:n($t(t));try{let p=await c.next();return p.done===!0&&(r=!0,o()),p}catch(p){return n(p)}},async return(p){return t.aborted||(r=!0,o()),await u,{done:!0,value:p}},async throw(p){if(r)throw N.from(p);try{return await n(p)}finally{await u}}})}})},n)}function Zd(e){let{signal:t,cleanup:n}=gd(e.timeoutMs),o=pd(e.signal,t);return[o.signal,function(s){let a=o.signal.aborted?N.from($t(o.signal),v.Canceled):N.from(s);return o.abort(a),n(),Promise.reject(a)},function(){n(),o.abort()}]}function wd(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js?")}}var Nn=function(e){return this instanceof Nn?(this.v=e,this):new Nn(e)},Um=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var o=n.apply(e,t||[]),r,s=[];return r=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),r[Symbol.asyncIterator]=function(){return this},r;function a(g){return function(A){return Promise.resolve(A).then(g,p)}}function i(g,A){o[g]&&(r[g]=function(y){return new Promise(function(x,se){s.push([g,y,x,se])>1||d(g,y)})},A&&(r[g]=A(r[g])))}function d(g,A){try{c(o[g](A))}catch(y){f(s[0][3],y)}}function c(g){g.value instanceof Nn?Promise.resolve(g.value.v).then(u,p):f(s[0][2],g)}function u(g){d("next",g)}function p(g){d("throw",g)}function f(g,A){g(A),s.shift(),s.length&&d(s[0][0],s[0][1])}},Vd={redirect:"error"};function Mn(e){var t;wd();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(o,r,s,a,i,d){let{serialize:c,parse:u}=Uo(o,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Rs({interceptors:e.interceptors,signal:r,timeoutMs:s,req:{stream:!1,service:o.parent,method:o,requestMethod:"POST",url:Fo(e.baseUrl,o),header:Ko(o.methodKind,n,s,a,!1),contextValues:d??Wo(),message:i},next:async p=>{var f;let g=e.useHttpGet===!0&&o.idempotency===Go.NO_SIDE_EFFECTS,A=null;g?p=Cs(p,c(p.message),n):A=c(p.message);let x=await((f=e.fetch)!==null&&f!==void 0?f:globalThis.fetch)(p.url,Object.assign(Object.assign({},Vd),{method:p.requestMethod,headers:p.header,signal:p.signal,body:A})),{isUnaryError:se,unaryError:so}=Do(o.methodKind,n,x.status,x.headers);if(se)throw Bn(await x.json(),As(...To(x.headers)),so);let[ao,io]=To(x.headers);return{stream:!1,service:o.parent,method:o,header:ao,message:n?u(new Uint8Array(await x.arrayBuffer())):he(o.output,await x.json(),Lo(e.jsonOptions)),trailer:io}}})},async stream(o,r,s,a,i,d){let{serialize:c,parse:u}=Uo(o,n,e.jsonOptions,e.binaryOptions);function p(g,A,y,x){return Um(this,arguments,function*(){let so=Es(g).getReader(),ao=!1;for(;;){let io=yield Nn(so.read());if(io.done)break;let{flags:va,data:Ia}=io.value;if((va&Mo)===Mo)throw new N("protocol error: received unsupported compressed output",v.Internal);if((va&Xo)===Xo){ao=!0;let Zr=Gs(Ia);if(Zr.error){let co=Zr.error;throw y.forEach((wr,Dl)=>{co.metadata.append(Dl,wr)}),co}Zr.metadata.forEach((co,wr)=>A.set(wr,co));continue}yield yield Nn(u(Ia))}if(!ao)throw"missing EndStreamResponse"})}async function f(g){if(o.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let A=await g[Symbol.asyncIterator]().next();if(A.done==!0)throw"missing request message";return Zn(0,c(A.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Zs({interceptors:e.interceptors,timeoutMs:s,signal:r,req:{stream:!0,service:o.parent,method:o,requestMethod:"POST",url:Fo(e.baseUrl,o),header:Ko(o.methodKind,n,s,a,!1),contextValues:d??Wo(),message:i},next:async g=>{var A;let x=await((A=e.fetch)!==null&&A!==void 0?A:globalThis.fetch)(g.url,Object.assign(Object.assign({},Vd),{method:g.requestMethod,headers:g.header,signal:g.signal,body:await f(g.message)}));if(Do(o.methodKind,n,x.status,x.headers),x.body===null)throw"missing response body";let se=new Headers;return Object.assign(Object.assign({},g),{header:x.headers,trailer:se,message:p(x.body,se,x.headers,g.signal)})}})}}}var J=S("CiR3b3VuZGxlZGdlci9vcHRpb25zL3YxL29wdGlvbnMucHJvdG8SFndvdW5kbGVkZ2VyLm9wdGlvbnMudjEigwIKBUZpZWxkEhAKA21pbhgBIAEoA0gAiAEBEhAKA21heBgCIAEoA0gBiAEBEhIKCm1heF9sZW5ndGgYAyABKAUSEQoJbWF4X2l0ZW1zGAQgASgFEhEKCW11bHRpbGluZRgFIAEoCBIQCghyZXF1aXJlZBgGIAEoCBI0CglyZWZlcnNfdG8YByABKA4yIS53b3VuZGxlZGdlci5vcHRpb25zLnYxLlJlZmVyZW5jZRIPCgdnbV9vbmx5GAggASgIEg8KB3BsYXllcnMYCSABKAgSDQoFdGFibGUYCiABKAgSEwoLYWRkaW5nX29ubHkYCyABKAhCBgoEX21pbkIGCgRfbWF4KmoKCVJlZmVyZW5jZRIZChVSRUZFUkVOQ0VfVU5TUEVDSUZJRUQQABIXChNSRUZFUkVOQ0VfQ0hBUkFDVEVSEAESEwoPUkVGRVJFTkNFX0FDVE9SEAISFAoQUkVGRVJFTkNFX0lOSlVSWRADOlQKBWZpZWxkEh0uZ29vZ2xlLnByb3RvYnVmLkZpZWxkT3B0aW9ucxi4jgMgASgLMh0ud291bmRsZWRnZXIub3B0aW9ucy52MS5GaWVsZFIFZmllbGRiBnByb3RvMw",[as]);var Oe=S("Cih3b3VuZGxlZGdlci9ibG9vZGJvd2wvdjEvYmxvb2Rib3dsLnByb3RvEhh3b3VuZGxlZGdlci5ibG9vZGJvd2wudjEiNAoIU2V0dGluZ3MSGAoLbmlnZ2xlX3JvbGwYASABKAhIAIgBAUIOCgxfbmlnZ2xlX3JvbGwirgUKCUNoYXJhY3RlchIbCgR0ZWFtGAEgASgJQgjC8xgEGDwwAUgAiAEBEhkKAm1hGAIgASgFQgjC8xgECAEQFEgBiAEBEhkKAnN0GAMgASgFQgjC8xgECAEQFEgCiAEBEhkKAmFnGAQgASgFQgjC8xgECAEQFEgDiAEBEhkKAmF2GAUgASgFQgjC8xgECAEQFEgEiAEBEh4KB25pZ2dsZXMYBiABKAVCCMLzGAQQZFgBSAWIAQESJgoPbWF0Y2hlc190b19taXNzGAcgASgFQgjC8xgEEGRYAUgGiAEBEiMKDm91dF9mb3Jfc2Vhc29uGAggASgIQgbC8xgCWAFIB4gBARIlChBtaXNzZXNfbmV4dF9hd2F5GAkgASgIQgbC8xgCWAFICIgBARInCg5jaGFuY2VfdG9fcGxheRgKIAEoBUIKwvMYBggBEGRYAUgJiAEBEh4KBmxvc3NlcxgLIAEoCUIJwvMYBRjoB1gBSAqIAQESJAoPZm91bF9hcHBlYXJhbmNlGAwgASgIQgbC8xgCWAFIC4gBARIcCgdibGluZGVkGA0gASgIQgbC8xgCWAFIDIgBARIcCgdyZXRpcmVkGA4gASgIQgbC8xgCWAFIDYgBARIZCgRkZWFkGA8gASgIQgbC8xgCWAFIDogBAUIHCgVfdGVhbUIFCgNfbWFCBQoDX3N0QgUKA19hZ0IFCgNfYXZCCgoIX25pZ2dsZXNCEgoQX21hdGNoZXNfdG9fbWlzc0IRCg9fb3V0X2Zvcl9zZWFzb25CEwoRX21pc3Nlc19uZXh0X2F3YXlCEQoPX2NoYW5jZV90b19wbGF5QgkKB19sb3NzZXNCEgoQX2ZvdWxfYXBwZWFyYW5jZUIKCghfYmxpbmRlZEIKCghfcmV0aXJlZEIHCgVfZGVhZCJpCgNIaXQSLAoEYXJlYRgBIAEoDjIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5BcmVhEg4KBmluanVyeRgCIAEoCRIaCgVtYXRjaBgDIAEoBUIGwvMYAggBSACIAQFCCAoGX21hdGNoIoYBCgRTdGVwEjsKC3N0YXJ0X21hdGNoGAEgASgLMiQud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0YXJ0TWF0Y2hIABI5CgplbmRfc2Vhc29uGAIgASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkVuZFNlYXNvbkgAQgYKBGtpbmQiWgoKU3RhcnRNYXRjaBIWCgR0ZWFtGAEgASgJQgjC8xgEGDwwARIMCgRhd2F5GAIgASgIEhsKBm51bWJlchgDIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciIzCglFbmRTZWFzb24SGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIqIECgpDb3JyZWN0aW9uEiEKEXJlbW92ZV9pbmp1cnlfaWRzGAEgAygJQgbC8xgCOAMSFgoGaW5qdXJ5GAIgASgJQgbC8xgCGGQSEgoFcGxheXMYAyABKAhIAIgBARIcCgduaWdnbGVzGAQgASgFQgbC8xgCEGRIAYgBARIkCg9tYXRjaGVzX3RvX21pc3MYBSABKAVCBsLzGAIQZEgCiAEBEhsKDm91dF9mb3Jfc2Vhc29uGAYgASgISAOIAQESHQoQbWlzc2VzX25leHRfYXdheRgHIAEoCEgEiAEBEiUKDmNoYW5jZV90b19wbGF5GAggASgFQgjC8xgECAEQZEgFiAEBEhwKBmxvc3NlcxgJIAEoCUIHwvMYAxjoB0gGiAEBEhwKD2ZvdWxfYXBwZWFyYW5jZRgKIAEoCEgHiAEBEhQKB2JsaW5kZWQYCyABKAhICIgBARIUCgdyZXRpcmVkGAwgASgISAmIAQESEQoEZGVhZBgNIAEoCEgKiAEBQggKBl9wbGF5c0IKCghfbmlnZ2xlc0ISChBfbWF0Y2hlc190b19taXNzQhEKD19vdXRfZm9yX3NlYXNvbkITChFfbWlzc2VzX25leHRfYXdheUIRCg9fY2hhbmNlX3RvX3BsYXlCCQoHX2xvc3Nlc0ISChBfZm91bF9hcHBlYXJhbmNlQgoKCF9ibGluZGVkQgoKCF9yZXRpcmVkQgcKBV9kZWFkIrsCCgVTaGVldBIMCgR0ZWFtGAEgASgJEgoKAm1hGAIgASgFEgoKAnN0GAMgASgFEgoKAmFnGAQgASgFEgoKAmF2GAUgASgFEg8KB25pZ2dsZXMYBiABKAUSFwoPbWF0Y2hlc190b19taXNzGAcgASgFEhYKDm91dF9mb3Jfc2Vhc29uGAggASgIEhgKEG1pc3Nlc19uZXh0X2F3YXkYCSABKAgSFgoOY2hhbmNlX3RvX3BsYXkYCiABKAUSDQoFcGxheXMYCyABKAgSDgoGcmVhc29uGAwgASgJEi4KBW1hdGNoGA0gASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLk1hdGNoEjEKB2VmZmVjdHMYDiADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRWZmZWN0ItYBCgVTdGF0ZRI0CgdmaWd1cmVzGAEgASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkNoYXJhY3RlchIyCghpbmp1cmllcxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5Jbmp1cnkSMQoHZWZmZWN0cxgDIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSMAoHbWF0Y2hlcxgEIAMoCzIfLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5NYXRjaCJXCgZJbmp1cnkSEQoJaW5qdXJ5X2lkGAEgASgJEiwKBGFyZWEYAiABKA4yHi53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuQXJlYRIMCgRuYW1lGAMgASgJIq8BCgZFZmZlY3QSMgoEa2luZBgBIAEoDjIkLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3RLaW5kEhEKCWluanVyeV9pZBgCIAEoCRIOCgZhbW91bnQYAyABKAUSLAoEc3RhdBgEIAEoDjIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5TdGF0EhQKB21hdGNoZXMYBSABKAVIAIgBAUIKCghfbWF0Y2hlcyJ7CgVNYXRjaBIOCgZudW1iZXIYASABKAUSDgoGc2Vhc29uGAIgASgFEgwKBGF3YXkYAyABKAgSMAoGbGluZXVwGAQgASgOMiAud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkxpbmV1cBISCgppbmp1cnlfaWRzGAUgAygJIk4KBlNoYXJlZBIVCg1zZWFzb25zX2VuZGVkGAEgASgFEi0KBXRlYW1zGAIgAygLMh4ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlRlYW0iIwoEVGVhbRIMCgRuYW1lGAEgASgJEg0KBW1hdGNoGAIgASgFIqgDCgVFdmVudBI7CgtmaWd1cmVzX3NldBgBIAEoCzIkLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5GaWd1cmVzU2V0SAASNAoHaW5qdXJlZBgCIAEoCzIhLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5Jbmp1cmVkSAASNQoIbGluZWRfdXAYAyABKAsyIS53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuTGluZWRVcEgAEkAKDnJvbGxlZF90b19wbGF5GAQgASgLMiYud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlJvbGxlZFRvUGxheUgAEj8KDXNlYXNvbl9zZXJ2ZWQYBSABKAsyJi53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuU2Vhc29uU2VydmVkSAASMgoGc3RhdGVkGAYgASgLMiAud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0YXRlZEgAEjYKCHJlam9pbmVkGAcgASgLMiIud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlJlam9pbmVkSABCBgoEa2luZCJXCgpGaWd1cmVzU2V0EjQKB2ZpZ3VyZXMYASABKAsyIy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuQ2hhcmFjdGVyEhMKC3RyYW5zZmVycmVkGAIgASgIIpwBCgdJbmp1cmVkEjAKBmluanVyeRgBIAEoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5Jbmp1cnkSMQoHZWZmZWN0cxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSLAoEbGF0ZRgDIAEoCzIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5MYXRlIpUBCgRMYXRlEg0KBW1hdGNoGAEgASgFEjEKB2VmZmVjdHMYAiADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRWZmZWN0Ei8KBmJhcnJlZBgDIAMoCzIfLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5NYXRjaBIaChJpbmVsaWdpYmxlX21hdGNoZXMYBCADKAUi+AEKB0xpbmVkVXASLgoFbWF0Y2gYASABKAsyHy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuTWF0Y2gSMQoHZWZmZWN0cxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSMAoGaGVhbGVkGAMgAygLMiAud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkluanVyeRIvCgVlbmRlZBgEIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSDgoGcmVhc29uGAUgASgJEhcKD21hdGNoZXNfZHJvcHBlZBgGIAEoBSKGAQoMUm9sbGVkVG9QbGF5Ei4KBW1hdGNoGAEgASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLk1hdGNoEhMKC2Zvcl9uaWdnbGVzGAIgASgIEjEKB2VmZmVjdHMYAyADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRWZmZWN0InIKDFNlYXNvblNlcnZlZBIvCgVlbmRlZBgBIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSMQoHZWZmZWN0cxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QiawoGU3RhdGVkEi4KBXN0YXRlGAEgASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0YXRlEjEKB3JlbW92ZWQYAiADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuSW5qdXJ5IhsKCFJlam9pbmVkEg8KB21hdGNoZXMYASABKAUilQEKC1NoYXJlZEV2ZW50Ej8KDW1hdGNoX3N0YXJ0ZWQYASABKAsyJi53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuTWF0Y2hTdGFydGVkSAASPQoMc2Vhc29uX2VuZGVkGAIgASgLMiUud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNlYXNvbkVuZGVkSABCBgoEa2luZCJKCgxNYXRjaFN0YXJ0ZWQSLAoEdGVhbRgBIAEoCzIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5UZWFtEgwKBGF3YXkYAiABKAgiHQoLU2Vhc29uRW5kZWQSDgoGbnVtYmVyGAEgASgFKlYKBEFyZWESFAoQQVJFQV9VTlNQRUNJRklFRBAAEgwKCEFSRUFfQVJNEAESDAoIQVJFQV9MRUcQAhINCglBUkVBX0JPRFkQAxINCglBUkVBX0hFQUQQBCquAgoKRWZmZWN0S2luZBIbChdFRkZFQ1RfS0lORF9VTlNQRUNJRklFRBAAEhwKGEVGRkVDVF9LSU5EX01JU1NfTUFUQ0hFUxABEhsKF0VGRkVDVF9LSU5EX01JU1NfU0VBU09OEAISGQoVRUZGRUNUX0tJTkRfTUlTU19BV0FZEAMSFgoSRUZGRUNUX0tJTkRfQ0hBTkNFEAQSFgoSRUZGRUNUX0tJTkRfTklHR0xFEAUSFAoQRUZGRUNUX0tJTkRfTE9TUxAGEh8KG0VGRkVDVF9LSU5EX0ZPVUxfQVBQRUFSQU5DRRAHEhcKE0VGRkVDVF9LSU5EX0JMSU5ERUQQCBIXChNFRkZFQ1RfS0lORF9SRVRJUkVEEAkSFAoQRUZGRUNUX0tJTkRfREVBRBAKKpQBCgRTdGF0EhQKEFNUQVRfVU5TUEVDSUZJRUQQABILCgdTVEFUX01BEAESCwoHU1RBVF9TVBACEgsKB1NUQVRfQUcQAxILCgdTVEFUX0FWEAQSFgoSU1RBVF9CQUxMX0hBTkRMSU5HEAUSEAoMU1RBVF9ET0RHSU5HEAYSGAoUU1RBVF9DQVRDSF9JTlRFUkNFUFQQByqgAQoGTGluZXVwEhYKEkxJTkVVUF9VTlNQRUNJRklFRBAAEhAKDExJTkVVUF9QTEFZUxABEhQKEExJTkVVUF9VTkRFQ0lERUQQAhIRCg1MSU5FVVBfQUJTRU5UEAMSGAoUTElORVVQX0ZBSUxFRF9DSEFOQ0UQBBISCg5MSU5FVVBfTklHR0xFRBAFEhUKEUxJTkVVUF9JTkVMSUdJQkxFEAZiBnByb3RvMw",[J]);var He=S("Cih3b3VuZGxlZGdlci9mb3VyY29sb3IvdjEvZm91cmNvbG9yLnByb3RvEhh3b3VuZGxlZGdlci5mb3VyY29sb3IudjEi5gEKCFNldHRpbmdzEjMKBXRhYmxlGAEgASgOMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlRhYmxlSACIAQESGgoNd2VhcG9uX2luanVyeRgCIAEoCEgBiAEBEjMKBWFybW9yGAMgASgOMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkFybW9ySAKIAQESGwoOaG91cmx5X2hlYWxpbmcYBCABKAhIA4gBAUIICgZfdGFibGVCEAoOX3dlYXBvbl9pbmp1cnlCCAoGX2FybW9yQhEKD19ob3VybHlfaGVhbGluZyKGAwoJQ2hhcmFjdGVyEh4KCWZvcnRpdHVkZRgBIAEoBUIGwvMYAjABSACIAQESEgoFYXJtb3IYAiABKAVIAYgBARI3CgZ0cmFpdHMYAyADKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuVHJhaXRCBsLzGAIgMhIbCgZzaGFrZW4YBCABKAVCBsLzGAJYAUgCiAEBEhkKBGh1cnQYBSABKAhCBsLzGAJYAUgDiAEBEhoKBWR5aW5nGAYgASgIQgbC8xgCWAFIBIgBARIfCgpzdGFiaWxpemVkGAcgASgIQgbC8xgCWAFIBYgBARIgCglyb3dzX2xvc3QYCCABKAVCCMLzGAQQEVgBSAaIAQESGQoEZGVhZBgJIAEoCEIGwvMYAlgBSAeIAQFCDAoKX2ZvcnRpdHVkZUIICgZfYXJtb3JCCQoHX3NoYWtlbkIHCgVfaHVydEIICgZfZHlpbmdCDQoLX3N0YWJpbGl6ZWRCDAoKX3Jvd3NfbG9zdEIHCgVfZGVhZCJFCgVUcmFpdBIWCgRuYW1lGAEgASgJQgjC8xgEGDwwARIaCgV2YWx1ZRgCIAEoBUIGwvMYAjABSACIAQFCCAoGX3ZhbHVlIpABCgNIaXQSGwoLd2VhcG9uX3Jvd3MYASABKAVCBsLzGAIQBRITCgZkYW1hZ2UYAiABKAVIAIgBARIeCgthdHRhY2tlcl9pZBgDIAEoCUIJwvMYBRiAATgBEhoKDWF0dGFja2VyX2h1cnQYBCABKAhIAYgBAUIJCgdfZGFtYWdlQhAKDl9hdHRhY2tlcl9odXJ0IoYBCgRSb2xsEhUKBXRyYWl0GAEgASgJQgbC8xgCGDwSHwoKcmFua192YWx1ZRgCIAEoBUIGwvMYAkABSACIAQESJgoJcm93X3N0ZXBzGAMgASgFQhPC8xgPCOz//////////wEQFEABEg8KB3B1cnBvc2UYBCABKAlCDQoLX3JhbmtfdmFsdWUiRAoJVHJlYXRtZW50EhwKCWhlYWxlcl9pZBgBIAEoCUIJwvMYBRiAATgCEhkKCWJ5c3RhbmRlchgCIAEoCEIGwvMYAkABIoYBCgRTdGVwEjUKCGVuZF90dXJuGAEgASgLMiEud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkVuZFR1cm5IABI/Cg1lbmRfZW5jb3VudGVyGAIgASgLMiYud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkVuZEVuY291bnRlckgAQgYKBGtpbmQiXwoHRW5kVHVybhIbCgZudW1iZXIYASABKAVCBsLzGAIIAUgAiAEBEh4KCWVuY291bnRlchgCIAEoBUIGwvMYAggBSAGIAQFCCQoHX251bWJlckIMCgpfZW5jb3VudGVyIjYKDEVuZEVuY291bnRlchIbCgZudW1iZXIYASABKAVCBsLzGAIIAUgAiAEBQgkKB19udW1iZXIiSwoETW92ZRI7Cgdob2xkX29uGAEgASgLMiAud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhvbGRPbkIGwvMYAkgBSABCBgoEa2luZCIICgZIb2xkT24igAIKCkNvcnJlY3Rpb24SEwoGc2hha2VuGAEgASgFSACIAQESEQoEaHVydBgCIAEoCEgBiAEBEhIKBWR5aW5nGAMgASgISAKIAQESFwoKc3RhYmlsaXplZBgEIAEoCEgDiAEBEh4KCXJvd3NfbG9zdBgFIAEoBUIGwvMYAhARSASIAQESEQoEZGVhZBgGIAEoCEgFiAEBEhcKCmhvbGRpbmdfb24YByABKAhIBogBAUIJCgdfc2hha2VuQgcKBV9odXJ0QggKBl9keWluZ0INCgtfc3RhYmlsaXplZEIMCgpfcm93c19sb3N0QgcKBV9kZWFkQg0KC19ob2xkaW5nX29uIo4CCgVTaGVldBIRCglmb3J0aXR1ZGUYASABKAUSDQoFYXJtb3IYAiABKAUSDgoGc2hha2VuGAQgASgFEgwKBGh1cnQYBSABKAgSDQoFZHlpbmcYBiABKAgSEgoKc3RhYmlsaXplZBgHIAEoCBIRCglyb3dzX2xvc3QYCCABKAUSEgoKaG9sZGluZ19vbhgKIAEoCBI0Cg1mb3J0aXR1ZGVfcm93GAsgASgLMh0ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlJvdxIxCgppbmp1cnlfcm93GAwgASgLMh0ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlJvdxISCgp0dXJuc19sZWZ0GA0gASgFIl4KA1JvdxIOCgZudW1iZXIYASABKAUSDQoFbGFiZWwYAiABKAkSEAoIcmVkX2Zyb20YAyABKAUSEQoJYmx1ZV9mcm9tGAQgASgFEhMKC3llbGxvd19mcm9tGAUgASgFIpkBCgVTdGF0ZRI0CgdmaWd1cmVzGAEgASgLMiMud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkNoYXJhY3RlchIsCgRoYXJtGAIgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SLAoEYmxvdxgDIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5CbG93InEKBEhhcm0SDgoGc2hha2VuGAEgASgFEgwKBGh1cnQYAiABKAgSLgoFZHlpbmcYAyABKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuRHlpbmcSDAoEZGVhZBgEIAEoCBINCgVzaW5jZRgFIAEoAyJCCgVEeWluZxIRCglyb3dzX2xvc3QYASABKAUSEgoKc3RhYmlsaXplZBgCIAEoCBISCgpob2xkaW5nX29uGAMgASgIIhsKBEJsb3cSEwoLd2VhcG9uX3Jvd3MYASABKAUiNwoGU2hhcmVkEhgKEGVuY291bnRlcnNfZW5kZWQYASABKAUSEwoLdHVybnNfZW5kZWQYAiABKAUigAQKBUV2ZW50EjsKC2ZpZ3VyZXNfc2V0GAEgASgLMiQud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkZpZ3VyZXNTZXRIABIyCgZzdHJ1Y2sYAiABKAsyIC53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RydWNrSAASPQoMaGl0X3Jlc29sdmVkGAMgASgLMiUud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhpdFJlc29sdmVkSAASMgoGcm9sbGVkGAQgASgLMiAud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlJvbGxlZEgAEjAKBWFpZGVkGAUgASgLMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkFpZGVkSAASPwoNZm9ydHVuZV9zcGVudBgGIAEoCzImLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5Gb3J0dW5lU3BlbnRIABIwCgVmYWRlZBgHIAEoCzIfLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5GYWRlZEgAEjIKBmhlYWxlZBgIIAEoCzIgLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5IZWFsZWRIABIyCgZzdGF0ZWQYCSABKAsyIC53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RhdGVkSABCBgoEa2luZCJCCgpGaWd1cmVzU2V0EjQKB2ZpZ3VyZXMYASABKAsyIy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuQ2hhcmFjdGVyIksKBlN0cnVjaxIsCgRibG93GAEgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkJsb3cSEwoLYXR0YWNrZXJfaWQYAiABKAkixwEKC0hpdFJlc29sdmVkEjIKB3JlYWRpbmcYASABKAsyIS53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuUmVhZGluZxIRCglieV9kYW1hZ2UYAiABKAgSEwoLYXR0YWNrZXJfaWQYAyABKAkSLgoGYmVmb3JlGAQgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SLAoEaGFybRgFIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5IYXJtImkKB1JlYWRpbmcSDQoFdHJhaXQYASABKAkSEgoKcmFua192YWx1ZRgCIAEoBRILCgNyb3cYAyABKAkSLgoFY29sb3IYBCABKA4yHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuQ29sb3IiTQoGUm9sbGVkEjIKB3JlYWRpbmcYASABKAsyIS53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuUmVhZGluZxIPCgdwdXJwb3NlGAIgASgJIhoKBUFpZGVkEhEKCWhlYWxlcl9pZBgBIAEoCSIOCgxGb3J0dW5lU3BlbnQiUwoFRmFkZWQSLAoEaGFybRgBIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5IYXJtEgsKA3JvdxgCIAEoCRIPCgdoZWxkX29uGAMgASgIIkYKBkhlYWxlZBIsCgRoYXJtGAEgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SDgoGaG91cmx5GAIgASgIImQKBlN0YXRlZBIsCgRoYXJtGAEgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SLAoEYmxvdxgCIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5CbG93IpUBCgtTaGFyZWRFdmVudBI5Cgp0dXJuX2VuZGVkGAEgASgLMiMud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlR1cm5FbmRlZEgAEkMKD2VuY291bnRlcl9lbmRlZBgCIAEoCzIoLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5FbmNvdW50ZXJFbmRlZEgAQgYKBGtpbmQiGwoJVHVybkVuZGVkEg4KBm51bWJlchgBIAEoBSIgCg5FbmNvdW50ZXJFbmRlZBIOCgZudW1iZXIYASABKAUqQwoFVGFibGUSFQoRVEFCTEVfVU5TUEVDSUZJRUQQABIPCgtUQUJMRV9CQVNJQxABEhIKDlRBQkxFX0FEVkFOQ0VEEAIqbQoFQXJtb3ISFQoRQVJNT1JfVU5TUEVDSUZJRUQQABIRCg1BUk1PUl9CRVNUX09GEAESHQoZQVJNT1JfSEFMRl9TVEVQX1BFUl9QT0lOVBACEhsKF0FSTU9SX0hBTEZfU1RFUF9QRVJfUk9XEAMqYAoFQ29sb3ISFQoRQ09MT1JfVU5TUEVDSUZJRUQQABIPCgtDT0xPUl9CTEFDSxABEg0KCUNPTE9SX1JFRBACEg4KCkNPTE9SX0JMVUUQAxIQCgxDT0xPUl9ZRUxMT1cQBGIGcHJvdG8z",[J]);var ze=S("Chx3b3VuZGxlZGdlci9yMTAvdjEvcjEwLnByb3RvEhJ3b3VuZGxlZGdlci5yMTAudjEixAEKCFNldHRpbmdzEh4KEWR5aW5nX2F0X2NhcGFjaXR5GAEgASgISACIAQESOgoMaGVhbGluZ19wYWNlGAIgASgOMh8ud291bmRsZWRnZXIucjEwLnYxLkhlYWxpbmdQYWNlSAGIAQESJAoMaGVhbGluZ19kYXlzGAMgASgFQgnC8xgFCAEQwhxIAogBAUIUChJfZHlpbmdfYXRfY2FwYWNpdHlCDwoNX2hlYWxpbmdfcGFjZUIPCg1faGVhbGluZ19kYXlzIqQDCglDaGFyYWN0ZXISIQoIc3RyZW5ndGgYASABKAVCCsLzGAYIARAUMAFIAIgBARIdCgR3aWxsGAIgASgFQgrC8xgGCAEQFDABSAGIAQESIAoJaW50ZWxsZWN0GAMgASgFQgjC8xgECAEQFEgCiAEBEh0KCG1lZGljaW5lGAQgASgFQgbC8xgCEBRIA4gBARIUCgdvbl90ZWFtGAUgASgISASIAQESOQoGd291bmRzGAYgAygLMh8ud291bmRsZWRnZXIucjEwLnYxLlN0YXRlZFdvdW5kQgjC8xgEIDxYARIfCgpzdGFiaWxpemVkGAcgASgIQgbC8xgCWAFIBYgBARIhCgxvdXRfb2Zfc2NlbmUYCCABKAhCBsLzGAJYAUgGiAEBEhkKBGRlYWQYCSABKAhCBsLzGAJYAUgHiAEBQgsKCV9zdHJlbmd0aEIHCgVfd2lsbEIMCgpfaW50ZWxsZWN0QgsKCV9tZWRpY2luZUIKCghfb25fdGVhbUINCgtfc3RhYmlsaXplZEIPCg1fb3V0X29mX3NjZW5lQgcKBV9kZWFkIpABCgNIaXQSLgoIc2V2ZXJpdHkYASABKA4yHC53b3VuZGxlZGdlci5yMTAudjEuU2V2ZXJpdHkSLAoHdHJpZ2dlchgCIAEoDjIbLndvdW5kbGVkZ2VyLnIxMC52MS5UcmlnZ2VyEhMKC2NvbnNlcXVlbmNlGAMgASgJEhYKDnNwZW5kX21vbWVudHVtGAQgASgIIpEBCgRSb2xsEhcKB3B1cnBvc2UYASABKAlCBsLzGAIwARI0CgdvdXRjb21lGAIgASgOMhsud291bmRsZWRnZXIucjEwLnYxLk91dGNvbWVCBsLzGAIwARIUCgRyaXNrGAMgASgJQgbC8xgCGCgSGwoEcG9vbBgEIAEoBUIIwvMYBBBkQAFIAIgBAUIHCgVfcG9vbCLdAQoJVHJlYXRtZW50EhkKCWluanVyeV9pZBgBIAEoCUIGwvMYAjgDEhwKCWhlYWxlcl9pZBgCIAEoCUIJwvMYBRiAATgCEiwKB291dGNvbWUYAyABKA4yGy53b3VuZGxlZGdlci5yMTAudjEuT3V0Y29tZRIUCgRyaXNrGAQgASgJQgbC8xgCGCgSGwoEcG9vbBgFIAEoBUIIwvMYBBBkQAFIAIgBARIOCgZtZWRraXQYBiABKAgSHQoNZG93bnRpbWVfY2FyZRgHIAEoCEIGwvMYAkABQgcKBV9wb29sIpcCCgRTdGVwEjUKC3N0YXJ0X3NjZW5lGAEgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLlN0YXJ0U2NlbmVIABIxCgllbmRfc2NlbmUYAiABKAsyHC53b3VuZGxlZGdlci5yMTAudjEuRW5kU2NlbmVIABIxCglzdGFydF9hY3QYAyABKAsyHC53b3VuZGxlZGdlci5yMTAudjEuU3RhcnRBY3RIABItCgdlbmRfYWN0GAQgASgLMhoud291bmRsZWRnZXIucjEwLnYxLkVuZEFjdEgAEjsKDnN0YXJ0X2Rvd250aW1lGAUgASgLMiEud291bmRsZWRnZXIucjEwLnYxLlN0YXJ0RG93bnRpbWVIAEIGCgRraW5kIkgKClN0YXJ0U2NlbmUSEgoKc3RydWN0dXJlZBgBIAEoCBIbCgZudW1iZXIYAiABKAVCBsLzGAIIAUgAiAEBQgkKB19udW1iZXIiMgoIRW5kU2NlbmUSGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIjIKCFN0YXJ0QWN0EhsKBm51bWJlchgBIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciIwCgZFbmRBY3QSGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIjcKDVN0YXJ0RG93bnRpbWUSGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIo8CCgRNb3ZlEjoKCXN0YWJpbGl6ZRgBIAEoCzIdLndvdW5kbGVkZ2VyLnIxMC52MS5TdGFiaWxpemVCBsLzGAJIAUgAEjsKCmJyaW5nX2JhY2sYAiABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQnJpbmdCYWNrQgbC8xgCSAFIABI/CgxzZXRfbW9tZW50dW0YAyABKAsyHy53b3VuZGxlZGdlci5yMTAudjEuU2V0TW9tZW50dW1CBsLzGAJQAUgAEkUKD2NoYW5nZV9tb21lbnR1bRgEIAEoCzIiLndvdW5kbGVkZ2VyLnIxMC52MS5DaGFuZ2VNb21lbnR1bUIGwvMYAlABSABCBgoEa2luZCKdAQoJU3RhYmlsaXplEh4KCWhlbHBlcl9pZBgBIAEoCUILwvMYBxiAATABOAISNAoHb3V0Y29tZRgCIAEoDjIbLndvdW5kbGVkZ2VyLnIxMC52MS5PdXRjb21lQgbC8xgCMAESFAoEcmlzaxgDIAEoCUIGwvMYAhgoEhsKBHBvb2wYBCABKAVCCMLzGAQQZEABSACIAQFCBwoFX3Bvb2wiKQoJQnJpbmdCYWNrEhwKCWhlbHBlcl9pZBgBIAEoCUIJwvMYBRiAATgCIjkKC1NldE1vbWVudHVtEh0KCG1vbWVudHVtGAEgASgFQgbC8xgCMAFIAIgBAUILCglfbW9tZW50dW0iPgoOQ2hhbmdlTW9tZW50dW0SJQoCYnkYASABKAVCFMLzGBAImPj/////////ARDoBzABSACIAQFCBQoDX2J5IvsBCgpDb3JyZWN0aW9uEi4KBXdvdW5kGAEgASgLMh8ud291bmRsZWRnZXIucjEwLnYxLlN0YXRlZFdvdW5kEiMKEXJlbW92ZV9pbmp1cnlfaWRzGAIgAygJQgjC8xgEIDw4AxIXCgpzdGFiaWxpemVkGAMgASgISACIAQESGQoMb3V0X29mX3NjZW5lGAQgASgISAGIAQESGAoLbWVka2l0X3VzZWQYBSABKAhIAogBARIRCgRkZWFkGAYgASgISAOIAQFCDQoLX3N0YWJpbGl6ZWRCDwoNX291dF9vZl9zY2VuZUIOCgxfbWVka2l0X3VzZWRCBwoFX2RlYWQi3QEKC1N0YXRlZFdvdW5kEhkKCWluanVyeV9pZBgBIAEoCUIGwvMYAjgDEi4KCHNldmVyaXR5GAIgASgOMhwud291bmRsZWRnZXIucjEwLnYxLlNldmVyaXR5EiwKB3RyaWdnZXIYAyABKA4yGy53b3VuZGxlZGdlci5yMTAudjEuVHJpZ2dlchIYCgtjb25zZXF1ZW5jZRgEIAEoCUgAiAEBEisKCGhlYWxzX2luGAUgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQg4KDF9jb25zZXF1ZW5jZSKaAQoFU2hlZXQSEAoIY2FwYWNpdHkYASABKAUSDgoGd291bmRzGAIgASgFEhAKCGR5aW5nX2F0GAMgASgFEg0KBWR5aW5nGAQgASgIEhIKCnN0YWJpbGl6ZWQYBSABKAgSFAoMb3V0X29mX3NjZW5lGAYgASgIEg8KB29uX3RlYW0YByABKAgSEwoLbWVka2l0X3VzZWQYCCABKAgi2QEKBVN0YXRlEi4KB2ZpZ3VyZXMYASABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQ2hhcmFjdGVyEikKBndvdW5kcxgCIAMoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZBISCgpzdGFiaWxpemVkGAMgASgIEhQKDG91dF9vZl9zY2VuZRgEIAEoCBITCgttZWRraXRfdXNlZBgFIAEoCBIMCgRkZWFkGAYgASgIEigKBXBoYXNlGAcgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlIp8BCgVXb3VuZBIRCglpbmp1cnlfaWQYASABKAkSLgoIc2V2ZXJpdHkYAiABKA4yHC53b3VuZGxlZGdlci5yMTAudjEuU2V2ZXJpdHkSLAoHdHJpZ2dlchgDIAEoDjIbLndvdW5kbGVkZ2VyLnIxMC52MS5UcmlnZ2VyEhMKC2NvbnNlcXVlbmNlGAQgASgJEhAKCGhlYWxzX2F0GAUgASgDIqcBCgZTaGFyZWQSEAoIbW9tZW50dW0YASABKAUSKAoFcGhhc2UYAiABKA4yGS53b3VuZGxlZGdlci5yMTAudjEuUGhhc2USEgoKYWN0c19lbmRlZBgDIAEoBRIUCgxzY2VuZXNfZW5kZWQYBCABKAUSEAoIaW5fc2NlbmUYBSABKAgSEgoKc3RydWN0dXJlZBgGIAEoCBIRCglkb3dudGltZXMYByABKAUizAUKBUV2ZW50EjUKC2ZpZ3VyZXNfc2V0GAEgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLkZpZ3VyZXNTZXRIABIuCgd3b3VuZGVkGAIgASgLMhsud291bmRsZWRnZXIucjEwLnYxLldvdW5kZWRIABI3Cgxicm91Z2h0X2JhY2sYAyABKAsyHy53b3VuZGxlZGdlci5yMTAudjEuQnJvdWdodEJhY2tIABJFChNzdGFiaWxpemF0aW9uX3RyaWVkGAQgASgLMiYud291bmRsZWRnZXIucjEwLnYxLlN0YWJpbGl6YXRpb25UcmllZEgAEigKBGRpZWQYBSABKAsyGC53b3VuZGxlZGdlci5yMTAudjEuRGllZEgAEjAKCHJlam9pbmVkGAYgASgLMhwud291bmRsZWRnZXIucjEwLnYxLlJlam9pbmVkSAASOQoNcGhhc2VfcmVhY2hlZBgHIAEoCzIgLndvdW5kbGVkZ2VyLnIxMC52MS5QaGFzZVJlYWNoZWRIABIuCgd0cmVhdGVkGAggASgLMhsud291bmRsZWRnZXIucjEwLnYxLlRyZWF0ZWRIABIsCgZoZWFsZWQYCSABKAsyGi53b3VuZGxlZGdlci5yMTAudjEuSGVhbGVkSAASLAoGcm9sbGVkGAogASgLMhoud291bmRsZWRnZXIucjEwLnYxLlJvbGxlZEgAEjcKDHdvdW5kX3N0YXRlZBgLIAEoCzIfLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZFN0YXRlZEgAEjkKDXdvdW5kX3JlbW92ZWQYDCABKAsyIC53b3VuZGxlZGdlci5yMTAudjEuV291bmRSZW1vdmVkSAASPQoPc3RhbmRpbmdfc3RhdGVkGA0gASgLMiIud291bmRsZWRnZXIucjEwLnYxLlN0YW5kaW5nU3RhdGVkSABCBgoEa2luZCJfCgVDaGVjaxIsCgdvdXRjb21lGAEgASgOMhsud291bmRsZWRnZXIucjEwLnYxLk91dGNvbWUSEQoEcG9vbBgCIAEoBUgAiAEBEgwKBHJpc2sYAyABKAlCBwoFX3Bvb2wiSwoKRmlndXJlc1NldBIuCgdmaWd1cmVzGAEgASgLMh0ud291bmRsZWRnZXIucjEwLnYxLkNoYXJhY3RlchINCgVkeWluZxgCIAEoCCK8AQoHV291bmRlZBIoCgV3b3VuZBgBIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZBIOCgZ3b3VuZHMYAiABKAUSEAoIY2FwYWNpdHkYAyABKAUSDQoFZHlpbmcYBCABKAgSFgoObW9tZW50dW1fc3BlbnQYBSABKAgSFAoMb3V0X29mX3NjZW5lGAYgASgIEigKBXBoYXNlGAcgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlIiAKC0Jyb3VnaHRCYWNrEhEKCWhlbHBlcl9pZBgBIAEoCSJlChJTdGFiaWxpemF0aW9uVHJpZWQSEQoJaGVscGVyX2lkGAEgASgJEigKBWNoZWNrGAIgASgLMhkud291bmRsZWRnZXIucjEwLnYxLkNoZWNrEhIKCnN0YWJpbGl6ZWQYAyABKAgiKAoERGllZBIOCgZ3b3VuZHMYASABKAUSEAoIY2FwYWNpdHkYAiABKAUiCgoIUmVqb2luZWQiUAoMUGhhc2VSZWFjaGVkEigKBXBoYXNlGAEgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlEhYKDm1lZGtpdF9yZW5ld2VkGAIgASgIIpYBCgdUcmVhdGVkEigKBXdvdW5kGAEgASgLMhkud291bmRsZWRnZXIucjEwLnYxLldvdW5kEhEKCWhlYWxlcl9pZBgCIAEoCRIoCgVjaGVjaxgDIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5DaGVjaxIOCgZtZWRraXQYBCABKAgSFAoMaGVhbGluZ19kYXlzGAUgASgFIkkKBkhlYWxlZBIoCgV3b3VuZBgBIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZBIVCg1vdXRfb2ZfZGFuZ2VyGAIgASgIIkMKBlJvbGxlZBIPCgdwdXJwb3NlGAEgASgJEigKBWNoZWNrGAIgASgLMhkud291bmRsZWRnZXIucjEwLnYxLkNoZWNrImEKC1dvdW5kU3RhdGVkEigKBXdvdW5kGAEgASgLMhkud291bmRsZWRnZXIucjEwLnYxLldvdW5kEigKBXBoYXNlGAIgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlIjgKDFdvdW5kUmVtb3ZlZBIoCgV3b3VuZBgBIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZCLjAQoOU3RhbmRpbmdTdGF0ZWQSFwoKc3RhYmlsaXplZBgBIAEoCEgAiAEBEhkKDG91dF9vZl9zY2VuZRgCIAEoCEgBiAEBEhgKC21lZGtpdF91c2VkGAMgASgISAKIAQESEQoEZGVhZBgEIAEoCEgDiAEBEi0KBXBoYXNlGAUgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlSASIAQFCDQoLX3N0YWJpbGl6ZWRCDwoNX291dF9vZl9zY2VuZUIOCgxfbWVka2l0X3VzZWRCBwoFX2RlYWRCCAoGX3BoYXNlIvMCCgtTaGFyZWRFdmVudBI/ChBtb21lbnR1bV9jaGFuZ2VkGAEgASgLMiMud291bmRsZWRnZXIucjEwLnYxLk1vbWVudHVtQ2hhbmdlZEgAEjkKDXNjZW5lX3N0YXJ0ZWQYAiABKAsyIC53b3VuZGxlZGdlci5yMTAudjEuU2NlbmVTdGFydGVkSAASNQoLc2NlbmVfZW5kZWQYAyABKAsyHi53b3VuZGxlZGdlci5yMTAudjEuU2NlbmVFbmRlZEgAEjUKC2FjdF9zdGFydGVkGAQgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLkFjdFN0YXJ0ZWRIABIxCglhY3RfZW5kZWQYBSABKAsyHC53b3VuZGxlZGdlci5yMTAudjEuQWN0RW5kZWRIABI/ChBkb3dudGltZV9zdGFydGVkGAYgASgLMiMud291bmRsZWRnZXIucjEwLnYxLkRvd250aW1lU3RhcnRlZEgAQgYKBGtpbmQiQgoPTW9tZW50dW1DaGFuZ2VkEg4KBmJlZm9yZRgBIAEoBRIQCghtb21lbnR1bRgCIAEoBRINCgVzcGVudBgDIAEoCCIyCgxTY2VuZVN0YXJ0ZWQSDgoGbnVtYmVyGAEgASgFEhIKCnN0cnVjdHVyZWQYAiABKAgiHAoKU2NlbmVFbmRlZBIOCgZudW1iZXIYASABKAUiHAoKQWN0U3RhcnRlZBIOCgZudW1iZXIYASABKAUiGgoIQWN0RW5kZWQSDgoGbnVtYmVyGAEgASgFIiEKD0Rvd250aW1lU3RhcnRlZBIOCgZudW1iZXIYASABKAUqTgoIU2V2ZXJpdHkSGAoUU0VWRVJJVFlfVU5TUEVDSUZJRUQQABISCg5TRVZFUklUWV9NSU5PUhABEhQKEFNFVkVSSVRZX1NFUklPVVMQAiqJAQoHVHJpZ2dlchIXChNUUklHR0VSX1VOU1BFQ0lGSUVEEAASGAoUVFJJR0dFUl9PUFBPU0VEX1JPTEwQARIcChhUUklHR0VSX0NSSVRJQ0FMX0ZBSUxVUkUQAhIaChZUUklHR0VSX0NPU1RMWV9TVUNDRVNTEAMSEQoNVFJJR0dFUl9PVEhFUhAEKoYBCgdPdXRjb21lEhcKE09VVENPTUVfVU5TUEVDSUZJRUQQABITCg9PVVRDT01FX1NVQ0NFU1MQARIaChZPVVRDT01FX0NPU1RMWV9TVUNDRVNTEAISEwoPT1VUQ09NRV9GQUlMVVJFEAMSHAoYT1VUQ09NRV9DUklUSUNBTF9GQUlMVVJFEAQqdgoLSGVhbGluZ1BhY2USHAoYSEVBTElOR19QQUNFX1VOU1BFQ0lGSUVEEAASGQoVSEVBTElOR19QQUNFX1NUQU5EQVJEEAESFgoSSEVBTElOR19QQUNFX1FVSUNLEAISFgoSSEVBTElOR19QQUNFX0hBUlNIEAMqWQoFUGhhc2USFQoRUEhBU0VfVU5TUEVDSUZJRUQQABINCglQSEFTRV9BQ1QQARIWChJQSEFTRV9CRVRXRUVOX0FDVFMQAhISCg5QSEFTRV9ET1dOVElNRRADYgZwcm90bzM",[j,J]);var Pe=S("CiZ3b3VuZGxlZGdlci9ydXN0cHVuay92MS9ydXN0cHVuay5wcm90bxIXd291bmRsZWRnZXIucnVzdHB1bmsudjEiCgoIU2V0dGluZ3Mi7gMKCUNoYXJhY3RlchIeCgl0b3VnaG5lc3MYASABKAVCBsLzGAIQCkgAiAEBEiMKDHNldmVyZV9ib3hlcxgCIAEoBUIIwvMYBAgBEApIAYgBARIjCgx0cmF1bWFfYm94ZXMYAyABKAVCCMLzGAQIARAKSAKIAQESNgoGc2tpbGxzGAQgAygLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2tpbGxCBsLzGAIgMhI6CgVoYXJtcxgFIAMoCzIjLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlN0YXRlZEhhcm1CBsLzGAJYARI+Cgdmb290aW5nGAYgASgOMiAud291bmRsZWRnZXIucnVzdHB1bmsudjEuRm9vdGluZ0IGwvMYAlgBSAOIAQESOAoEZmF0ZRgHIAEoDjIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGVCBsLzGAJYAUgEiAEBEhkKBGZsYXcYCCABKAlCBsLzGAJYAUgFiAEBEhgKA25wYxgJIAEoCEIGwvMYAlgBSAaIAQFCDAoKX3RvdWdobmVzc0IPCg1fc2V2ZXJlX2JveGVzQg8KDV90cmF1bWFfYm94ZXNCCgoIX2Zvb3RpbmdCBwoFX2ZhdGVCBwoFX2ZsYXdCBgoEX25wYyJHCgVTa2lsbBIWCgRuYW1lGAEgASgJQgjC8xgEGDwwARIcCgV2YWx1ZRgCIAEoBUIIwvMYBBAKMAFIAIgBAUIICgZfdmFsdWUimAIKA0hpdBIWCgRuYW1lGAEgASgJQgjC8xgEGFAwARI7CghzZXZlcml0eRgCIAEoDjIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldmVyaXR5QgbC8xgCMAESFQoFYXJtb3IYAyABKAVCBsLzGAIQChIZCglyZXNlbWJsZXMYBCABKAlCBsLzGAI4AxIzCghkdXJhdGlvbhgFIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIGwvMYAggBEhcKD2VuZHNfd2l0aF9zY2VuZRgGIAEoCBIfCg9leHRyYV9hZHZhbnRhZ2UYByABKAVCBsLzGAIQChIbChNoYXJtZnVsX2Vudmlyb25tZW50GAggASgIIrcBCgRSb2xsEg8KB3B1cnBvc2UYASABKAkSFQoFc2tpbGwYAiABKAlCBsLzGAIYPBIbCglhZHZhbnRhZ2UYAyABKAVCCMLzGAQQFEABEhYKBnRocmVhdBgEIAEoBUIGwvMYAhAUEhsKC2hpbmRlcmVkX2J5GAUgAygJQgbC8xgCOAMSGwoJaGVscGVkX2J5GAYgAygJQgjC8xgEOANAARIYCgZpbnZva2UYByADKAlCCMLzGAQ4A0ABIqYCCglUcmVhdG1lbnQSGQoJaW5qdXJ5X2lkGAEgASgJQgbC8xgCOAMSHAoJaGVhbGVyX2lkGAIgASgJQgnC8xgFGIABOAISDQoFY2hlY2sYAyABKAgSFQoFc2tpbGwYBCABKAlCBsLzGAIYPBIbCglhZHZhbnRhZ2UYBSABKAVCCMLzGAQQFEABEhYKBnRocmVhdBgGIAEoBUIGwvMYAhAUEjcKBnJlbGllZhgHIAEoDjIfLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlJlbGllZkIGwvMYAkABEhcKD3NwZWNpYWxpc3RfZ2VhchgIIAEoCBIzCgRjYXJlGAkgASgOMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ2FyZUIGwvMYAkABIsABCgRTdGVwEjYKCWVuZF9zY2VuZRgBIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkVuZFNjZW5lSAASQAoOc3RhcnRfZG93bnRpbWUYAiABKAsyJi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TdGFydERvd250aW1lSAASNgoJc3RhcnRfam9iGAMgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhcnRKb2JIAEIGCgRraW5kIjIKCEVuZFNjZW5lEhsKBm51bWJlchgBIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciI3Cg1TdGFydERvd250aW1lEhsKBm51bWJlchgBIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciIyCghTdGFydEpvYhIbCgZudW1iZXIYASABKAVCBsLzGAIIAUgAiAEBQgkKB19udW1iZXIi3AIKBE1vdmUSOQoGYXNzaXN0GAEgASgLMh8ud291bmRsZWRnZXIucnVzdHB1bmsudjEuQXNzaXN0QgbC8xgCSAFIABIwCgZnZXRfdXAYAiABKAsyHi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5HZXRVcEgAEjoKC2dyYW50X3NjZW5lGAMgASgLMiMud291bmRsZWRnZXIucnVzdHB1bmsudjEuR3JhbnRTY2VuZUgAEjUKCGNvbXBvdW5kGAQgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ29tcG91bmRIABI0CghzZXRfZmF0ZRgFIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldEZhdGVIABI2Cgljb21lX2JhY2sYBiABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Db21lQmFja0gAQgYKBGtpbmQiKAoGQXNzaXN0Eh4KCWhlbHBlcl9pZBgBIAEoCUILwvMYBxiAATABOAIiBwoFR2V0VXAiDAoKR3JhbnRTY2VuZSKYAQoIQ29tcG91bmQSGwoJaW5qdXJ5X2lkGAEgASgJQgjC8xgEMAE4AxIWCgRuYW1lGAIgASgJQgjC8xgEGFAwARIZCglyZXNlbWJsZXMYAyABKAlCBsLzGAI4AxIfCg9leHRyYV9hZHZhbnRhZ2UYBCABKAVCBsLzGAIQChIbChNoYXJtZnVsX2Vudmlyb25tZW50GAUgASgIIj4KB1NldEZhdGUSMwoEZmF0ZRgBIAEoDjIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGVCBsLzGAIwASIlCghDb21lQmFjaxIMCgRmbGF3GAEgASgJEgsKA25wYxgCIAEoCCLGAgoKQ29ycmVjdGlvbhIxCgRoYXJtGAEgASgLMiMud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhdGVkSGFybRIhChFyZW1vdmVfaW5qdXJ5X2lkcxgCIAMoCUIGwvMYAjgDEjEKB2Zvb3RpbmcYAyABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nEisKBGZhdGUYBCABKA4yHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GYXRlEhcKCm1heV9yZXR1cm4YBSABKAhIAIgBARIRCgRmbGF3GAYgASgJSAGIAQESEAoDbnBjGAcgASgISAKIAQESFgoJY2FyZWRfZm9yGAggASgISAOIAQFCDQoLX21heV9yZXR1cm5CBwoFX2ZsYXdCBgoEX25wY0IMCgpfY2FyZWRfZm9yIpkCCgpTdGF0ZWRIYXJtEhkKCWluanVyeV9pZBgBIAEoCUIGwvMYAjgDEhQKBG5hbWUYAiABKAlCBsLzGAIYUBIzCghzZXZlcml0eRgDIAEoDjIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldmVyaXR5EisKCGR1cmF0aW9uGAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEhwKD2VuZHNfd2l0aF9zY2VuZRgFIAEoCEgAiAEBEhQKB2ludm9rZWQYBiABKAhIAYgBARIWCgltaXRpZ2F0ZWQYByABKAhIAogBAUISChBfZW5kc193aXRoX3NjZW5lQgoKCF9pbnZva2VkQgwKCl9taXRpZ2F0ZWQiswMKBVNoZWV0EjEKCmNvbmRpdGlvbnMYASADKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5MaW5lEjMKDG1pbm9yX3dvdW5kcxgCIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkxpbmUSNAoNc2V2ZXJlX3dvdW5kcxgDIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkxpbmUSLgoHdHJhdW1hcxgEIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkxpbmUSFAoMc2V2ZXJlX2JveGVzGAUgASgFEhQKDHRyYXVtYV9ib3hlcxgGIAEoBRIOCgZ0aHJlYXQYByABKAUSMQoHZm9vdGluZxgIIAEoDjIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZvb3RpbmcSKwoEZmF0ZRgJIAEoDjIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGUSEgoKbWF5X3JldHVybhgKIAEoCBIRCglnYW1lX292ZXIYCyABKAgSDAoEZmxhdxgMIAEoCRILCgNucGMYDSABKAgiSwoETGluZRIRCglpbmp1cnlfaWQYASABKAkSDAoEbmFtZRgCIAEoCRIPCgdpbnZva2VkGAMgASgIEhEKCW1pdGlnYXRlZBgEIAEoCCLRAQoFU3RhdGUSMwoHZmlndXJlcxgBIAEoCzIiLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkNoYXJhY3RlchIsCgVoYXJtcxgCIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkhhcm0SMwoIc3RhbmRpbmcYAyABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TdGFuZGluZxIwCgRvd2VkGAQgASgLMiIud291bmRsZWRnZXIucnVzdHB1bmsudjEuT3dlZENoZWNrIqoBCgRIYXJtEhEKCWluanVyeV9pZBgBIAEoCRIMCgRuYW1lGAIgASgJEjMKCHNldmVyaXR5GAMgASgOMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2V2ZXJpdHkSDwoHZW5kc19hdBgEIAEoAxIXCg9lbmRzX3dpdGhfc2NlbmUYBSABKAgSDwoHaW52b2tlZBgGIAEoCBIRCgltaXRpZ2F0ZWQYByABKAgiwQEKCFN0YW5kaW5nEjEKB2Zvb3RpbmcYASABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nEisKBGZhdGUYAiABKA4yHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GYXRlEhIKCm1heV9yZXR1cm4YAyABKAgSDAoEZmxhdxgEIAEoCRILCgNucGMYBSABKAgSEwoLaW5fZG93bnRpbWUYBiABKAgSEQoJY2FyZWRfZm9yGAcgASgIIlQKCU93ZWRDaGVjaxIRCglpbmp1cnlfaWQYASABKAkSFwoPZXh0cmFfYWR2YW50YWdlGAIgASgFEhsKE2hhcm1mdWxfZW52aXJvbm1lbnQYAyABKAgiWgoGU2hhcmVkEhQKDHNjZW5lc19lbmRlZBgBIAEoBRISCgpqb2JzX2VuZGVkGAIgASgFEhEKCWRvd250aW1lcxgDIAEoBRITCgtpbl9kb3dudGltZRgEIAEoCCKKCQoFRXZlbnQSOgoLZmlndXJlc19zZXQYASABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GaWd1cmVzU2V0SAASMQoGaGFybWVkGAIgASgLMh8ud291bmRsZWRnZXIucnVzdHB1bmsudjEuSGFybWVkSAASNQoIYWJzb3JiZWQYAyABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5BYnNvcmJlZEgAElAKFmluY2FwYWNpdGF0aW9uX2NoZWNrZWQYBCABKAsyLi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5JbmNhcGFjaXRhdGlvbkNoZWNrZWRIABIxCgZyb2xsZWQYBSABKAsyHy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Sb2xsZWRIABJBCg9maXJzdF9haWRfZ2l2ZW4YBiABKAsyJi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GaXJzdEFpZEdpdmVuSAASOAoKY2FyZV9naXZlbhgHIAEoCzIiLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkNhcmVHaXZlbkgAEi8KBWVhc2VkGAggASgLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuRWFzZWRIABI3CgltaXRpZ2F0ZWQYCSABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5NaXRpZ2F0ZWRIABI1Cghhc3Npc3RlZBgKIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkFzc2lzdGVkSAASQgoPZm9vdGluZ19jaGFuZ2VkGAsgASgLMicud291bmRsZWRnZXIucnVzdHB1bmsudjEuRm9vdGluZ0NoYW5nZWRIABI6CgtiZWNhbWVfbG9zdBgMIAEoCzIjLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkJlY2FtZUxvc3RIABI0CghmYXRlX3NldBgNIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGVTZXRIABI2CgljYW1lX2JhY2sYDiABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DYW1lQmFja0gAEjwKDHNjZW5lX2xhcHNlZBgPIAEoCzIkLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNjZW5lTGFwc2VkSAASRAoQZG93bnRpbWVfZW50ZXJlZBgQIAEoCzIoLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkRvd250aW1lRW50ZXJlZEgAEj4KDWRvd250aW1lX2xlZnQYESABKAsyJS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Eb3dudGltZUxlZnRIABI6CgtoYXJtX3N0YXRlZBgSIAEoCzIjLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkhhcm1TdGF0ZWRIABJCCg9zdGFuZGluZ19zdGF0ZWQYEyABKAsyJy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TdGFuZGluZ1N0YXRlZEgAQgYKBGtpbmQiWgoHUmVhZGluZxIxCgdvdXRjb21lGAEgASgOMiAud291bmRsZWRnZXIucnVzdHB1bmsudjEuT3V0Y29tZRINCgVib29ucxgCIAEoBRINCgViYW5lcxgDIAEoBSJBCgpGaWd1cmVzU2V0EjMKB2ZpZ3VyZXMYASABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DaGFyYWN0ZXIitwIKBkhhcm1lZBIrCgRoYXJtGAEgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuSGFybRIwCgVkZWFsdBgCIAEoDjIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldmVyaXR5Eg0KBWFybW9yGAMgASgFEjEKCmNvbXBvdW5kZWQYBCABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5IYXJtEjUKDnJlcGVhdGVkX3dvdW5kGAUgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuSGFybRISCgpvdmVyZmxvd2VkGAYgASgIEjAKBG93ZWQYByABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Pd2VkQ2hlY2sSDwoHc2Vjb25kcxgIIAEoAyInCghBYnNvcmJlZBIMCgRuYW1lGAEgASgJEg0KBWFybW9yGAIgASgFIpABChVJbmNhcGFjaXRhdGlvbkNoZWNrZWQSMQoHcmVhZGluZxgBIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlJlYWRpbmcSEQoJc3VjY3VtYmVkGAIgASgIEjEKB2Zvb3RpbmcYAyABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nImEKBlJvbGxlZBIPCgdwdXJwb3NlGAEgASgJEjEKB3JlYWRpbmcYAiABKAsyIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5SZWFkaW5nEhMKC2ludm9rZWRfaWRzGAMgAygJInMKDUZpcnN0QWlkR2l2ZW4SDAoEbmFtZRgBIAEoCRIRCgloZWFsZXJfaWQYAiABKAkSMQoHcmVhZGluZxgDIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlJlYWRpbmcSDgoGaGVscGVkGAQgASgIImkKCUNhcmVHaXZlbhIrCgRjYXJlGAEgASgOMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ2FyZRIRCgloZWFsZXJfaWQYAiABKAkSHAoUdHJhdW1hc193aXRob3V0X3Jvb20YAyABKAUimAEKBUVhc2VkEisKBGhhcm0YASABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5IYXJtEjMKCHNldmVyaXR5GAIgASgOMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2V2ZXJpdHkSLQoFY2F1c2UYAyABKA4yHi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DYXVzZSIsCglNaXRpZ2F0ZWQSEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkiHQoIQXNzaXN0ZWQSEQoJaGVscGVyX2lkGAEgASgJIkMKDkZvb3RpbmdDaGFuZ2VkEjEKB2Zvb3RpbmcYASABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nIjMKCkJlY2FtZUxvc3QSEgoKdW5hc3Npc3RlZBgBIAEoCBIRCglnYW1lX292ZXIYAiABKAgiNgoHRmF0ZVNldBIrCgRmYXRlGAEgASgOMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuRmF0ZSJVCghDYW1lQmFjaxIzCghzdGFuZGluZxgBIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlN0YW5kaW5nEhQKDHRyYXVtYV9ib3hlcxgCIAEoBSIuCgtTY2VuZUxhcHNlZBIOCgZ3b3VuZHMYASADKAkSDwoHdHJhdW1hcxgCIAMoCSIfCg9Eb3dudGltZUVudGVyZWQSDAoEbG9zdBgBIAEoCCIiCgxEb3dudGltZUxlZnQSEgoKbWF5X3JldHVybhgBIAEoCCI5CgpIYXJtU3RhdGVkEisKBGhhcm0YASABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5IYXJtIlwKDlN0YW5kaW5nU3RhdGVkEjMKCHN0YW5kaW5nGAEgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhbmRpbmcSFQoNY2hlY2tfZHJvcHBlZBgCIAEoCCKLAgoLU2hhcmVkRXZlbnQSOgoLc2NlbmVfZW5kZWQYASABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TY2VuZUVuZGVkSAASNgoJam9iX2VuZGVkGAIgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuSm9iRW5kZWRIABJEChBkb3dudGltZV9zdGFydGVkGAMgASgLMigud291bmRsZWRnZXIucnVzdHB1bmsudjEuRG93bnRpbWVTdGFydGVkSAASOgoLam9iX3N0YXJ0ZWQYBCABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Kb2JTdGFydGVkSABCBgoEa2luZCIcCgpTY2VuZUVuZGVkEg4KBm51bWJlchgBIAEoBSIaCghKb2JFbmRlZBIOCgZudW1iZXIYASABKAUiIQoPRG93bnRpbWVTdGFydGVkEg4KBm51bWJlchgBIAEoBSIcCgpKb2JTdGFydGVkEg4KBm51bWJlchgBIAEoBSp6CghTZXZlcml0eRIYChRTRVZFUklUWV9VTlNQRUNJRklFRBAAEhYKElNFVkVSSVRZX0NPTkRJVElPThABEhIKDlNFVkVSSVRZX01JTk9SEAISEwoPU0VWRVJJVFlfU0VWRVJFEAMSEwoPU0VWRVJJVFlfVFJBVU1BEAQqdAoHT3V0Y29tZRIXChNPVVRDT01FX1VOU1BFQ0lGSUVEEAASGQoVT1VUQ09NRV9NQUpPUl9TVUNDRVNTEAESGQoVT1VUQ09NRV9NSU5PUl9TVUNDRVNTEAISGgoWT1VUQ09NRV9IT0xMT1dfU1VDQ0VTUxADKkYKBlJlbGllZhIWChJSRUxJRUZfVU5TUEVDSUZJRUQQABIRCg1SRUxJRUZfUkVEVUNFEAESEQoNUkVMSUVGX1JFTU9WRRACKkAKBENhcmUSFAoQQ0FSRV9VTlNQRUNJRklFRBAAEhAKDENBUkVfTUVESUNBTBABEhAKDENBUkVfU0VSSU9VUxACKqYBCgdGb290aW5nEhcKE0ZPT1RJTkdfVU5TUEVDSUZJRUQQABIUChBGT09USU5HX1NUQU5ESU5HEAESGQoVRk9PVElOR19JTkNBUEFDSVRBVEVEEAISFQoRRk9PVElOR19SRVBSSUVWRUQQAxISCg5GT09USU5HX0ZBRElORxAEEhQKEEZPT1RJTkdfQVNTSVNURUQQBRIQCgxGT09USU5HX0xPU1QQBipdCgRGYXRlEhQKEEZBVEVfVU5TUEVDSUZJRUQQABINCglGQVRFX0RFQUQQARINCglGQVRFX0NPTUEQAhITCg9GQVRFX0RFVkFTVEFURUQQAxIMCghGQVRFX01JQRAEKn4KBUNhdXNlEhUKEUNBVVNFX1VOU1BFQ0lGSUVEEAASEwoPQ0FVU0VfRklSU1RfQUlEEAESEgoOQ0FVU0VfRE9XTlRJTUUQAhIOCgpDQVVTRV9USU1FEAMSDwoLQ0FVU0VfU0NFTkUQBBIUChBDQVVTRV9DT1JSRUNUSU9OEAViBnByb3RvMw",[j,J]);var Xe=S("CiZ3b3VuZGxlZGdlci9zdXJ2aXZhbC92MS9zdXJ2aXZhbC5wcm90bxIXd291bmRsZWRnZXIuc3Vydml2YWwudjEi7gEKCFNldHRpbmdzEiAKE2V4dHJhb3JkaW5hcnlfc2F2ZXMYASABKAhIAIgBARImChljYXJlX2xvd2Vyc19sZXZlbF9hdF9vbmNlGAIgASgISAGIAQESEQoEc29sbxgDIAEoCEgCiAEBEiwKFWNyaXRpY2FsX2ZhaWx1cmVfZnJvbRgEIAEoBUIIwvMYBAgBEGRIA4gBAUIWChRfZXh0cmFvcmRpbmFyeV9zYXZlc0IcChpfY2FyZV9sb3dlcnNfbGV2ZWxfYXRfb25jZUIHCgVfc29sb0IYChZfY3JpdGljYWxfZmFpbHVyZV9mcm9tIrAFCglDaGFyYWN0ZXISIQoJdG9sZXJhbmNlGAEgASgFQgnC8xgFCAEQ6AdIAIgBARIeCghzdXJ2aXZhbBgCIAEoBUIHwvMYAxDoB0gBiAEBEh4KCG1lZGljaW5lGAMgASgFQgfC8xgDEOgHSAKIAQESHgoRaXJvbl9jb25zdGl0dXRpb24YBCABKAhIA4gBARIZCgxxdWlja19oZWFsZXIYBSABKAhIBIgBARJBCg1oZWFsaW5nX3NraWxsGAYgASgOMiUud291bmRsZWRnZXIuc3Vydml2YWwudjEuSGVhbGluZ1NraWxsSAWIAQESPgoLZW52aXJvbm1lbnQYByABKA4yJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5FbnZpcm9ubWVudEgGiAEBEjYKBnNraWxscxgIIAMoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNraWxsQgbC8xgCIDISPgoGd291bmRzGAkgAygLMiQud291bmRsZWRnZXIuc3Vydml2YWwudjEuU3RhdGVkV291bmRCCMLzGAQgClgBEkMKCWluZmVjdGlvbhgKIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlN0YXRlZEluZmVjdGlvbkIGwvMYAlgBEiAKC3VuY29uc2Npb3VzGAsgASgIQgbC8xgCWAFIB4gBARIZCgRkZWFkGAwgASgIQgbC8xgCWAFICIgBAUIMCgpfdG9sZXJhbmNlQgsKCV9zdXJ2aXZhbEILCglfbWVkaWNpbmVCFAoSX2lyb25fY29uc3RpdHV0aW9uQg8KDV9xdWlja19oZWFsZXJCEAoOX2hlYWxpbmdfc2tpbGxCDgoMX2Vudmlyb25tZW50Qg4KDF91bmNvbnNjaW91c0IHCgVfZGVhZCJICgVTa2lsbBIWCgRuYW1lGAEgASgJQgjC8xgEGDwwARIdCgV2YWx1ZRgCIAEoBUIJwvMYBRDoBzABSACIAQFCCAoGX3ZhbHVlIvwCCgNIaXQSFgoGZGFtYWdlGAEgASgJQgbC8xgCMAESQAoLZGFtYWdlX3R5cGUYAiABKA4yIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5EYW1hZ2VUeXBlQgbC8xgCMAESMwoIbG9jYXRpb24YAyABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Mb2NhdGlvbhIQCghrbm9ja291dBgEIAEoCBIMCgRvcGVuGAUgASgIEjsKDWNvbnRhbWluYXRpb24YBiABKA4yJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5FbnZpcm9ubWVudBI4CghpbnRlcnZhbBgHIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkILwvMYBwg8EIDnhA8SQAoQbG9uZ2VzdF9pbnRlcnZhbBgIIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkILwvMYBwg8EIDnhA8SDQoFbmVlZHMYCSABKAkiogEKBFJvbGwSFQoFc2tpbGwYASABKAlCBsLzGAIYPBIdCgV2YWx1ZRgCIAEoBUIJwvMYBRDoB0ABSACIAQESEgoKZGlmZmljdWx0eRgDIAEoCRIVCgVib251cxgEIAEoCUIGwvMYAkABEh4KDmlnbm9yZV9wZW5hbHR5GAUgASgIQgbC8xgCQAESDwoHcHVycG9zZRgGIAEoCUIICgZfdmFsdWUisgIKCVRyZWF0bWVudBIZCglpbmp1cnlfaWQYASABKAlCBsLzGAI4AxIrCgRjYXJlGAIgASgOMh0ud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2FyZRI7CghzdXBwbGllcxgDIAEoDjIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlN1cHBsaWVzQgbC8xgCMAESMwoIZmFjaWxpdHkYBCABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5GYWNpbGl0eRIcCgloZWFsZXJfaWQYBSABKAlCCcLzGAUYgAE4AhIgCghtZWRpY2luZRgGIAEoBUIJwvMYBRDoB0ABSACIAQESHgoOaWdub3JlX3BlbmFsdHkYByABKAhCBsLzGAJAAUILCglfbWVkaWNpbmUi+wEKBE1vdmUSQwoRc2V0X2NpcmN1bXN0YW5jZXMYASABKAsyJi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzSAASNQoEd2FrZRgCIAEoCzIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldha2VCBsLzGAJIAUgAEjcKBXJvdXNlGAMgASgLMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuUm91c2VCBsLzGAJIAUgAEjYKCWtub2NrX291dBgEIAEoCzIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLktub2NrT3V0SABCBgoEa2luZCKIAwoNQ2lyY3Vtc3RhbmNlcxI+CgtlbnZpcm9ubWVudBgBIAEoDjIkLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkVudmlyb25tZW50SACIAQESMAoEcmVzdBgCIAEoDjIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlJlc3RIAYgBARIVCghleGVydGlvbhgDIAEoCEgCiAEBEhsKDmZ1cnRoZXJfdHJhdW1hGAQgASgISAOIAQESGQoMbGFja19vZl9yZXN0GAUgASgISASIAQESHQoQaHVuZ2VyX29yX3RoaXJzdBgGIAEoCEgFiAEBEiAKE2V4dHJlbWVfdGVtcGVyYXR1cmUYByABKAhIBogBAUIOCgxfZW52aXJvbm1lbnRCBwoFX3Jlc3RCCwoJX2V4ZXJ0aW9uQhEKD19mdXJ0aGVyX3RyYXVtYUIPCg1fbGFja19vZl9yZXN0QhMKEV9odW5nZXJfb3JfdGhpcnN0QhYKFF9leHRyZW1lX3RlbXBlcmF0dXJlIiYKBFdha2USHgoOaWdub3JlX3BlbmFsdHkYASABKAhCBsLzGAJAASJ0CgVSb3VzZRIcCgloZWxwZXJfaWQYASABKAlCCcLzGAUYgAE4AhIgCghtZWRpY2luZRgCIAEoBUIJwvMYBRDoB0ABSACIAQESHgoOaWdub3JlX3BlbmFsdHkYAyABKAhCBsLzGAJAAUILCglfbWVkaWNpbmUiGQoIS25vY2tPdXQSDQoFY2F1c2UYASABKAkiqAIKCkNvcnJlY3Rpb24SMwoFd291bmQYASABKAsyJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZWRXb3VuZBI7CglpbmZlY3Rpb24YAiABKAsyKC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZWRJbmZlY3Rpb24SIwoRcmVtb3ZlX2luanVyeV9pZHMYAyADKAlCCMLzGAQgCzgDEhgKC3VuY29uc2Npb3VzGAQgASgISACIAQESEQoEZGVhZBgFIAEoCEgBiAEBEj0KDWNpcmN1bXN0YW5jZXMYBiABKAsyJi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzQg4KDF91bmNvbnNjaW91c0IHCgVfZGVhZCKlBAoLU3RhdGVkV291bmQSGQoJaW5qdXJ5X2lkGAEgASgJQgbC8xgCOAMSMwoIbG9jYXRpb24YAiABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Mb2NhdGlvbhI4CgtkYW1hZ2VfdHlwZRgDIAEoDjIjLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRhbWFnZVR5cGUSHAoFbGV2ZWwYBCABKAVCCMLzGAQIARAESACIAQESFAoHdHJlYXRlZBgFIAEoCEgBiAEBEisKBGNhcmUYBiABKA4yHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DYXJlEhQKB21lbmRpbmcYByABKAhIAogBARIRCgRvcGVuGAggASgISAOIAQESOAoIaW50ZXJ2YWwYCSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CC8LzGAcIPBCA54QPEkAKEGxvbmdlc3RfaW50ZXJ2YWwYCiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CC8LzGAcIPBCA54QPEhIKBW5lZWRzGAsgASgJSASIAQESPQoNbmV4dF9jaGVja19pbhgMIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkILwvMYBwgBEIDnhA9CCAoGX2xldmVsQgoKCF90cmVhdGVkQgoKCF9tZW5kaW5nQgcKBV9vcGVuQggKBl9uZWVkcyKaAQoPU3RhdGVkSW5mZWN0aW9uEhwKBWxldmVsGAEgASgFQgjC8xgECAEQBEgAiAEBEhQKB3RyZWF0ZWQYAiABKAhIAYgBARI9Cg1uZXh0X2NoZWNrX2luGAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgvC8xgHCAEQgOeED0IICgZfbGV2ZWxCCgoIX3RyZWF0ZWQisQIKBVNoZWV0Eg8KB3BlbmFsdHkYASABKAUSMwoGd291bmRzGAIgAygLMiMud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2hlZXRXb3VuZBI6CglpbmZlY3Rpb24YAyABKAsyJy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TaGVldEluZmVjdGlvbhI9Cg1jaXJjdW1zdGFuY2VzGAQgASgLMiYud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2lyY3Vtc3RhbmNlcxITCgt1bmNvbnNjaW91cxgFIAEoCBISCgpzdGFiaWxpemVkGAYgASgIEg8KB2Nhbl9hY3QYByABKAgSLQoFZGVhdGgYCCABKA4yHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5EZWF0aCKcAwoKU2hlZXRXb3VuZBIRCglpbmp1cnlfaWQYASABKAkSDAoEbmFtZRgCIAEoCRIzCghsb2NhdGlvbhgDIAEoDjIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkxvY2F0aW9uEjgKC2RhbWFnZV90eXBlGAQgASgOMiMud291bmRsZWRnZXIuc3Vydml2YWwudjEuRGFtYWdlVHlwZRINCgVsZXZlbBgFIAEoBRIPCgdwZW5hbHR5GAYgASgFEisKBGNhcmUYByABKA4yHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DYXJlEg8KB21lbmRpbmcYCCABKAgSDAoEb3BlbhgJIAEoCBIQCghibGVlZGluZxgKIAEoCBIPCgdhZmZlY3RzGAsgASgJEg0KBW5lZWRzGAwgASgJEisKCGludGVydmFsGA0gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjMKEGxvbmdlc3RfaW50ZXJ2YWwYDiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24icQoOU2hlZXRJbmZlY3Rpb24SEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkSDQoFbGV2ZWwYAyABKAUSDwoHcGVuYWx0eRgEIAEoBRIPCgd0cmVhdGVkGAUgASgIEg0KBW5lZWRzGAYgASgJIuICCgVTdGF0ZRIzCgdmaWd1cmVzGAEgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVyEj0KDWNpcmN1bXN0YW5jZXMYAiABKAsyJi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzEi4KBndvdW5kcxgDIAMoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kEjUKCWluZmVjdGlvbhgEIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbhI9Cgt1bmNvbnNjaW91cxgFIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlVuY29uc2Npb3VzbmVzcxIQCghpbl9zaG9jaxgGIAEoCBItCgVkZWF0aBgHIAEoDjIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRlYXRoIqoDCgVXb3VuZBIRCglpbmp1cnlfaWQYASABKAkSMwoIbG9jYXRpb24YAiABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Mb2NhdGlvbhI4CgtkYW1hZ2VfdHlwZRgDIAEoDjIjLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRhbWFnZVR5cGUSDQoFbGV2ZWwYBCABKAUSKwoEY2FyZRgFIAEoDjIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkNhcmUSDwoHbWVuZGluZxgGIAEoCBIMCgRvcGVuGAcgASgIEg0KBXNpbmNlGAggASgDEhoKEmluZmVjdGlvbl9jaGVja19hdBgJIAEoAxI2CghleHBvc3VyZRgKIAEoDjIkLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkVudmlyb25tZW50EhEKCWZhaW50c19hdBgLIAEoAxIQCghpbnRlcnZhbBgMIAEoAxIYChBsb25nZXN0X2ludGVydmFsGA0gASgDEg0KBW5lZWRzGA4gASgJEhMKC3Bhc3Rfc2F2aW5nGA8gASgIImsKCUluZmVjdGlvbhIRCglpbmp1cnlfaWQYASABKAkSDQoFbGV2ZWwYAiABKAUSGAoQdHJlYXRlZF9hdF9sZXZlbBgDIAEoBRINCgVzaW5jZRgEIAEoAxITCgtwYXN0X3NhdmluZxgFIAEoCCI3Cg9VbmNvbnNjaW91c25lc3MSDQoFc2luY2UYASABKAMSFQoNc3RhYmlsaXplZF9hdBgCIAEoAyLBDQoFRXZlbnQSOgoLZmlndXJlc19zZXQYASABKAsyIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5GaWd1cmVzU2V0SAASRgoRY2lyY3Vtc3RhbmNlc19zZXQYAiABKAsyKS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzU2V0SAASNgoJaGl0X3Rha2VuGAMgASgLMiEud291bmRsZWRnZXIuc3Vydml2YWwudjEuSGl0VGFrZW5IABIxCgZyb2xsZWQYBCABKAsyHy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Sb2xsZWRIABJGChFlc2NhbGF0aW9uX3JvbGxlZBgFIAEoCzIpLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkVzY2FsYXRpb25Sb2xsZWRIABJGChFpbmZlY3Rpb25fY2hlY2tlZBgGIAEoCzIpLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbkNoZWNrZWRIABI+Cg13b3VuZF90cmVhdGVkGAcgASgLMiUud291bmRsZWRnZXIuc3Vydml2YWwudjEuV291bmRUcmVhdGVkSAASPAoMd291bmRfbWVuZGVkGAggASgLMiQud291bmRsZWRnZXIuc3Vydml2YWwudjEuV291bmRNZW5kZWRIABJACg5oZWFsaW5nX3JvbGxlZBgJIAEoCzImLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkhlYWxpbmdSb2xsZWRIABJACg53b3VuZF93b3JzZW5lZBgKIAEoCzImLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kV29yc2VuZWRIABI8Cgx3b3VuZF9zdGF0ZWQYCyABKAsyJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZFN0YXRlZEgAEj4KDXdvdW5kX3JlbW92ZWQYDCABKAsyJS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZFJlbW92ZWRIABJIChJpbmZlY3Rpb25fd29yc2VuZWQYDSABKAsyKi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5JbmZlY3Rpb25Xb3JzZW5lZEgAEkYKEWluZmVjdGlvbl90cmVhdGVkGA4gASgLMikud291bmRsZWRnZXIuc3Vydml2YWwudjEuSW5mZWN0aW9uVHJlYXRlZEgAEkIKD2luZmVjdGlvbl9lYXNlZBgPIAEoCzInLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbkVhc2VkSAASRAoQaW5mZWN0aW9uX3N0YXRlZBgQIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvblN0YXRlZEgAEkYKEWluZmVjdGlvbl9jbGVhcmVkGBEgASgLMikud291bmRsZWRnZXIuc3Vydml2YWwudjEuSW5mZWN0aW9uQ2xlYXJlZEgAEjsKDHNob2NrX3NldF9pbhgSIAEoCzIjLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNob2NrU2V0SW5IABI8CgxzaG9ja19yb2xsZWQYEyABKAsyJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TaG9ja1JvbGxlZEgAEjwKDHNob2NrX2xpZnRlZBgUIAEoCzIkLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNob2NrTGlmdGVkSAASRAoQZmVsbF91bmNvbnNjaW91cxgVIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkZlbGxVbmNvbnNjaW91c0gAEjkKCnN0YWJpbGl6ZWQYFiABKAsyIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGFiaWxpemVkSAASPgoNd2FraW5nX3JvbGxlZBgXIAEoCzIlLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldha2luZ1JvbGxlZEgAEkAKDnJvdXNpbmdfcm9sbGVkGBggASgLMiYud291bmRsZWRnZXIuc3Vydml2YWwudjEuUm91c2luZ1JvbGxlZEgAEi0KBHdva2UYGSABKAsyHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb2tlSAASLQoEZGllZBgaIAEoCzIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRpZWRIABIzCgdyZXZpdmVkGBsgASgLMiAud291bmRsZWRnZXIuc3Vydml2YWwudjEuUmV2aXZlZEgAQgYKBGtpbmQiQQoKRmlndXJlc1NldBIzCgdmaWd1cmVzGAEgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVyIlEKEENpcmN1bXN0YW5jZXNTZXQSPQoNY2lyY3Vtc3RhbmNlcxgBIAEoCzImLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkNpcmN1bXN0YW5jZXMicgoISGl0VGFrZW4SDgoGZGFtYWdlGAEgASgFEhEKCXRvbGVyYW5jZRgCIAEoBRItCgV3b3VuZBgDIAEoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kEhQKDGZvcm1lcl9sZXZlbBgEIAEoBSI5CgZSb2xsZWQSDQoFc2tpbGwYASABKAkSDwoHcHVycG9zZRgCIAEoCRIPCgdzdWNjZXNzGAMgASgIIlIKEEVzY2FsYXRpb25Sb2xsZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBIPCgdzdWNjZXNzGAIgASgIIlIKEEluZmVjdGlvbkNoZWNrZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBIPCgdzdWNjZXNzGAIgASgIIqwBCgxXb3VuZFRyZWF0ZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBIxCgdhdHRlbXB0GAIgASgLMiAud291bmRsZWRnZXIuc3Vydml2YWwudjEuQXR0ZW1wdBIrCgRjYXJlGAMgASgOMh0ud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2FyZRINCgV0YWtlcxgEIAEoCSJyCgdBdHRlbXB0EhEKCWhlYWxlcl9pZBgBIAEoCRIUCgxzZWxmX3RyZWF0ZWQYAiABKAgSDwoHc3VjY2VzcxgDIAEoCBIXCg9sYWNrZWRfc3VwcGxpZXMYBCABKAgSFAoMZm9ybWVyX2xldmVsGAUgASgFIjwKC1dvdW5kTWVuZGVkEi0KBXdvdW5kGAEgASgLMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuV291bmQihQEKDUhlYWxpbmdSb2xsZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBI0CgVza2lsbBgCIAEoDjIlLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkhlYWxpbmdTa2lsbBIPCgdzdWNjZXNzGAMgASgIIj4KDVdvdW5kV29yc2VuZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZCI8CgtXb3VuZFN0YXRlZBItCgV3b3VuZBgBIAEoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kIj0KDFdvdW5kUmVtb3ZlZBItCgV3b3VuZBgBIAEoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kIkoKEUluZmVjdGlvbldvcnNlbmVkEjUKCWluZmVjdGlvbhgBIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbiJ8ChBJbmZlY3Rpb25UcmVhdGVkEjUKCWluZmVjdGlvbhgBIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbhIxCgdhdHRlbXB0GAIgASgLMiAud291bmRsZWRnZXIuc3Vydml2YWwudjEuQXR0ZW1wdCJHCg5JbmZlY3Rpb25FYXNlZBI1CglpbmZlY3Rpb24YASABKAsyIi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5JbmZlY3Rpb24iSAoPSW5mZWN0aW9uU3RhdGVkEjUKCWluZmVjdGlvbhgBIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbiJCChBJbmZlY3Rpb25DbGVhcmVkEi4KBndvdW5kcxgBIAMoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kIh4KClNob2NrU2V0SW4SEAoIaW5qdXJpZXMYASABKAUiHgoLU2hvY2tSb2xsZWQSDwoHc3VjY2VzcxgBIAEoCCINCgtTaG9ja0xpZnRlZCIsCg9GZWxsVW5jb25zY2lvdXMSCgoCYXQYASABKAMSDQoFY2F1c2UYAiABKAkiGAoKU3RhYmlsaXplZBIKCgJhdBgBIAEoAyJFCgxXYWtpbmdSb2xsZWQSCgoCYXQYASABKAMSDwoHc3VjY2VzcxgCIAEoCBIYChBjcml0aWNhbF9mYWlsdXJlGAMgASgIIj8KDVJvdXNpbmdSb2xsZWQSCgoCYXQYASABKAMSDwoHc3VjY2VzcxgCIAEoCBIRCgloZWxwZXJfaWQYAyABKAkiBgoEV29rZSJFCgREaWVkEi0KBWRlYXRoGAEgASgOMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuRGVhdGgSDgoGaW5qdXJ5GAIgASgJIjgKB1Jldml2ZWQSLQoFc3RhdGUYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZSpwCgpEYW1hZ2VUeXBlEhsKF0RBTUFHRV9UWVBFX1VOU1BFQ0lGSUVEEAASFQoRREFNQUdFX1RZUEVfQkxVTlQQARIYChREQU1BR0VfVFlQRV9QSUVSQ0lORxACEhQKEERBTUFHRV9UWVBFX0JVUk4QAyr+AQoITG9jYXRpb24SGAoUTE9DQVRJT05fVU5TUEVDSUZJRUQQABIRCg1MT0NBVElPTl9IRUFEEAESEQoNTE9DQVRJT05fTkVDSxACEhIKDkxPQ0FUSU9OX0NIRVNUEAMSFAoQTE9DQVRJT05fQUJET01FThAEEhEKDUxPQ0FUSU9OX0JBQ0sQBRIVChFMT0NBVElPTl9MRUZUX0FSTRAGEhYKEkxPQ0FUSU9OX1JJR0hUX0FSTRAHEhUKEUxPQ0FUSU9OX0xFRlRfTEVHEAgSFgoSTE9DQVRJT05fUklHSFRfTEVHEAkSFwoTTE9DQVRJT05fSEFORFNfRkVFVBAKKj0KBENhcmUSFAoQQ0FSRV9VTlNQRUNJRklFRBAAEg4KCkNBUkVfRklFTEQQARIPCgtDQVJFX1BST1BFUhACKnoKCFN1cHBsaWVzEhgKFFNVUFBMSUVTX1VOU1BFQ0lGSUVEEAASEwoPU1VQUExJRVNfUFJPUEVSEAESFwoTU1VQUExJRVNfSU1QUk9WSVNFRBACEhMKD1NVUFBMSUVTX0hFUkJBTBADEhEKDVNVUFBMSUVTX05PTkUQBCqUAQoIRmFjaWxpdHkSGAoURkFDSUxJVFlfVU5TUEVDSUZJRUQQABISCg5GQUNJTElUWV9GSUVMRBABEhIKDkZBQ0lMSVRZX0NMRUFOEAISEwoPRkFDSUxJVFlfQ0xJTklDEAMSFQoRRkFDSUxJVFlfSE9TUElUQUwQBBIaChZGQUNJTElUWV9UUkFVTUFfQ0VOVEVSEAUqvgEKC0Vudmlyb25tZW50EhsKF0VOVklST05NRU5UX1VOU1BFQ0lGSUVEEAASFQoRRU5WSVJPTk1FTlRfQ0xFQU4QARIVChFFTlZJUk9OTUVOVF9ESVJUWRACEhwKGEVOVklST05NRU5UX0NPTlRBTUlOQVRFRBADEiMKH0VOVklST05NRU5UX0hJR0hMWV9DT05UQU1JTkFURUQQBBIhCh1FTlZJUk9OTUVOVF9ESVNFQVNFX09SX1BPSVNPThAFKm8KBFJlc3QSFAoQUkVTVF9VTlNQRUNJRklFRBAAEg0KCVJFU1RfTk9ORRABEhcKE1JFU1RfTElHSFRfQUNUSVZJVFkQAhIRCg1SRVNUX0JFRF9SRVNUEAMSFgoSUkVTVF9IT1NQSVRBTF9DQVJFEAQqfwoMSGVhbGluZ1NraWxsEh0KGUhFQUxJTkdfU0tJTExfVU5TUEVDSUZJRUQQABIYChRIRUFMSU5HX1NLSUxMX0JFVFRFUhABEhoKFkhFQUxJTkdfU0tJTExfU1VSVklWQUwQAhIaChZIRUFMSU5HX1NLSUxMX01FRElDSU5FEAMqhAEKBURlYXRoEhUKEURFQVRIX1VOU1BFQ0lGSUVEEAASDwoLREVBVEhfV09VTkQQARITCg9ERUFUSF9JTkZFQ1RJT04QAhIZChVERUFUSF9DT01CSU5FRF9UUkFVTUEQAxIPCgtERUFUSF9TSE9DSxAEEhIKDkRFQVRIX0RFQ0xBUkVEEAViBnByb3RvMw",[j,J]);var kd=ae(Xe,1);var It=S("Chl3b3VuZGxlZGdlci92MS9kaWNlLnByb3RvEg53b3VuZGxlZGdlci52MSI7CgREaWNlEhYKBWZhY2VzGAEgAygFQgfC8xgDIJBOEhsKCG91dGNvbWVzGAIgAygJQgnC8xgFIJBOQAEiggIKBFJvbGwSDwoHcHVycG9zZRgBIAEoCRIhCgRkaWNlGAIgAygLMhMud291bmRsZWRnZXIudjEuRGllEg0KBWZhY2VzGAMgAygFEisKCW1vZGlmaWVycxgEIAMoCzIYLndvdW5kbGVkZ2VyLnYxLk1vZGlmaWVyEhIKBXRvdGFsGAUgASgFSACIAQESEwoGdGFyZ2V0GAYgASgFSAGIAQESDwoHb3V0Y29tZRgHIAEoCRIqCgZzb3VyY2UYCCABKA4yGi53b3VuZGxlZGdlci52MS5Sb2xsU291cmNlEg8KB2NvdW50ZXIYCSABKANCCAoGX3RvdGFsQgkKB190YXJnZXQiSwoDRGllEg0KBXNpZGVzGAEgASgFEhEKCWZyb21femVybxgCIAEoCBISCgpzdWJ0cmFjdGVkGAMgASgIEg4KBnJlYXNvbhgEIAEoCSI9CghNb2RpZmllchINCgV2YWx1ZRgBIAEoBRIOCgZyZWFzb24YAiABKAkSEgoKYXBwbGllc190bxgDIAEoCSqKAQoKUm9sbFNvdXJjZRIbChdST0xMX1NPVVJDRV9VTlNQRUNJRklFRBAAEhYKElJPTExfU09VUkNFX1NFUlZFUhABEhYKElJPTExfU09VUkNFX1NFRURFRBACEhUKEVJPTExfU09VUkNFX1RZUEVEEAMSGAoUUk9MTF9TT1VSQ0VfREVDTEFSRUQQBGIGcHJvdG8z",[J]),Bd=k(It,0);var ce=S("Ch13b3VuZGxlZGdlci92MS9jb21tYW5kcy5wcm90bxIOd291bmRsZWRnZXIudjEixQcKB0NvbW1hbmQSPAoNYWRkX2NoYXJhY3RlchgBIAEoCzIjLndvdW5kbGVkZ2VyLnYxLkFkZENoYXJhY3RlclJlcXVlc3RIABJCChB1cGRhdGVfY2hhcmFjdGVyGAIgASgLMiYud291bmRsZWRnZXIudjEuVXBkYXRlQ2hhcmFjdGVyUmVxdWVzdEgAEkQKEWFyY2hpdmVfY2hhcmFjdGVyGAMgASgLMicud291bmRsZWRnZXIudjEuQXJjaGl2ZUNoYXJhY3RlclJlcXVlc3RIABI2CgpyZWNvcmRfaGl0GAQgASgLMiAud291bmRsZWRnZXIudjEuUmVjb3JkSGl0UmVxdWVzdEgAEjgKC3JlY29yZF9yb2xsGAUgASgLMiEud291bmRsZWRnZXIudjEuUmVjb3JkUm9sbFJlcXVlc3RIABItCgV0cmVhdBgGIAEoCzIcLndvdW5kbGVkZ2VyLnYxLlRyZWF0UmVxdWVzdEgAEjoKDGFkdmFuY2VfdGltZRgHIAEoCzIiLndvdW5kbGVkZ2VyLnYxLkFkdmFuY2VUaW1lUmVxdWVzdEgAEikKA2FjdBgIIAEoCzIaLndvdW5kbGVkZ2VyLnYxLkFjdFJlcXVlc3RIABIxCgdjb3JyZWN0GAkgASgLMh4ud291bmRsZWRnZXIudjEuQ29ycmVjdFJlcXVlc3RIABJACg9jcmVhdGVfY2FtcGFpZ24YCiABKAsyJS53b3VuZGxlZGdlci52MS5DcmVhdGVDYW1wYWlnblJlcXVlc3RIABJACg91cGRhdGVfY2FtcGFpZ24YCyABKAsyJS53b3VuZGxlZGdlci52MS5VcGRhdGVDYW1wYWlnblJlcXVlc3RIABItCgViYXRjaBgMIAEoCzIcLndvdW5kbGVkZ2VyLnYxLkJhdGNoUmVxdWVzdEgAEisKBHVuZG8YDSABKAsyGy53b3VuZGxlZGdlci52MS5VbmRvUmVxdWVzdEgAEjEKB2NvbmNlYWwYDiABKAsyHi53b3VuZGxlZGdlci52MS5Db25jZWFsUmVxdWVzdEgAEi8KBnJldmVhbBgPIAEoCzIdLndvdW5kbGVkZ2VyLnYxLlJldmVhbFJlcXVlc3RIABI4CgtyZXZlYWxfZGljZRgQIAEoCzIhLndvdW5kbGVkZ2VyLnYxLlJldmVhbERpY2VSZXF1ZXN0SAASMQoPaW1wb3J0X2NhbXBhaWduGBEgASgLMhYud291bmRsZWRnZXIudjEuSW1wb3J0SABCBgoEa2luZCKzBAoVQ3JlYXRlQ2FtcGFpZ25SZXF1ZXN0EhwKC2NhbXBhaWduX2lkGAEgASgJQgfC8xgDGIABEhsKCnJlcXVlc3RfaWQYAiABKAlCB8LzGAMYgAESLQoRZXhwZWN0ZWRfcG9zaXRpb24YAyABKANCDcLzGAkQ/////////w9IAYgBARIXCgRub3RlGAQgASgJQgnC8xgFGNAPKAESDAoEbmFtZRgFIAEoCRIoCgVjbG9jaxgGIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIRCglkaWNlX3NlZWQYByABKAkSHgoWcGxheWVyc19tYXlfdHlwZV9mYWNlcxgIIAEoCBI1CghzdXJ2aXZhbBhlIAEoCzIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNldHRpbmdzSAASNQoIcnVzdHB1bmsYZiABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TZXR0aW5nc0gAEisKA3IxMBhnIAEoCzIcLndvdW5kbGVkZ2VyLnIxMC52MS5TZXR0aW5nc0gAEjcKCWJsb29kYm93bBhoIAEoCzIiLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5TZXR0aW5nc0gAEjcKCWZvdXJjb2xvchhpIAEoCzIiLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5TZXR0aW5nc0gAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIqQEChVVcGRhdGVDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIRCgRuYW1lGAUgASgJSAKIAQESIwoWcGxheWVyc19tYXlfdHlwZV9mYWNlcxgIIAEoCEgDiAEBEjUKCHN1cnZpdmFsGGUgASgLMiEud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2V0dGluZ3NIABI1CghydXN0cHVuaxhmIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldHRpbmdzSAASKwoDcjEwGGcgASgLMhwud291bmRsZWRnZXIucjEwLnYxLlNldHRpbmdzSAASNwoJYmxvb2Rib3dsGGggASgLMiIud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNldHRpbmdzSAASNwoJZm91cmNvbG9yGGkgASgLMiIud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNldHRpbmdzSABCCQoHcnVsZXNldEIUChJfZXhwZWN0ZWRfcG9zaXRpb25CBwoFX25hbWVCGQoXX3BsYXllcnNfbWF5X3R5cGVfZmFjZXMiswQKE0FkZENoYXJhY3RlclJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIfCgxjaGFyYWN0ZXJfaWQYBSABKAlCCcLzGAUYgAEwARIMCgRuYW1lGAcgASgJEg0KBWdyb3VwGAggASgJEhUKDWFza19mb3Jfcm9sbHMYCSABKAgSEQoJY29uY2VhbGVkGAogASgIEjYKCHN1cnZpdmFsGGUgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVySAASNgoIcnVzdHB1bmsYZiABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DaGFyYWN0ZXJIABIsCgNyMTAYZyABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQ2hhcmFjdGVySAASOAoJYmxvb2Rib3dsGGggASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkNoYXJhY3RlckgAEjgKCWZvdXJjb2xvchhpIAEoCzIjLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5DaGFyYWN0ZXJIAEIJCgdydWxlc2V0QhQKEl9leHBlY3RlZF9wb3NpdGlvbiLZBAoWVXBkYXRlQ2hhcmFjdGVyUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSAGIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAESEQoEbmFtZRgHIAEoCUgCiAEBEhIKBWdyb3VwGAggASgJSAOIAQESGgoNYXNrX2Zvcl9yb2xscxgJIAEoCEgEiAEBEjYKCHN1cnZpdmFsGGUgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVySAASNgoIcnVzdHB1bmsYZiABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DaGFyYWN0ZXJIABIsCgNyMTAYZyABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQ2hhcmFjdGVySAASOAoJYmxvb2Rib3dsGGggASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkNoYXJhY3RlckgAEjgKCWZvdXJjb2xvchhpIAEoCzIjLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5DaGFyYWN0ZXJIAEIJCgdydWxlc2V0QhQKEl9leHBlY3RlZF9wb3NpdGlvbkIHCgVfbmFtZUIICgZfZ3JvdXBCEAoOX2Fza19mb3Jfcm9sbHMi5gEKF0FyY2hpdmVDaGFyYWN0ZXJSZXF1ZXN0EhwKC2NhbXBhaWduX2lkGAEgASgJQgfC8xgDGIABEhsKCnJlcXVlc3RfaWQYAiABKAlCB8LzGAMYgAESLQoRZXhwZWN0ZWRfcG9zaXRpb24YAyABKANCDcLzGAkQ/////////w9IAIgBARIXCgRub3RlGAQgASgJQgnC8xgFGNAPKAESIQoMY2hhcmFjdGVyX2lkGAUgASgJQgvC8xgHGIABMAE4ARIPCgdyZXN0b3JlGAcgASgIQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLxAwoQUmVjb3JkSGl0UmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSAGIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAESIgoEZGljZRgGIAEoCzIULndvdW5kbGVkZ2VyLnYxLkRpY2USMAoIc3Vydml2YWwYZSABKAsyHC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5IaXRIABIwCghydXN0cHVuaxhmIAEoCzIcLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkhpdEgAEiYKA3IxMBhnIAEoCzIXLndvdW5kbGVkZ2VyLnIxMC52MS5IaXRIABIyCglibG9vZGJvd2wYaCABKAsyHS53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuSGl0SAASMgoJZm91cmNvbG9yGGkgASgLMh0ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhpdEgAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uItQDChFSZWNvcmRSb2xsUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSAGIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAESIgoEZGljZRgGIAEoCzIULndvdW5kbGVkZ2VyLnYxLkRpY2USEAoIY2hlY2tfaWQYByABKAkSMQoIc3Vydml2YWwYZSABKAsyHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Sb2xsSAASMQoIcnVzdHB1bmsYZiABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Sb2xsSAASJwoDcjEwGGcgASgLMhgud291bmRsZWRnZXIucjEwLnYxLlJvbGxIABIzCglmb3VyY29sb3IYaSABKAsyHi53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuUm9sbEgAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uItEDCgxUcmVhdFJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIhCgxjaGFyYWN0ZXJfaWQYBSABKAlCC8LzGAcYgAEwATgBEiIKBGRpY2UYBiABKAsyFC53b3VuZGxlZGdlci52MS5EaWNlEjYKCHN1cnZpdmFsGGUgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuVHJlYXRtZW50SAASNgoIcnVzdHB1bmsYZiABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5UcmVhdG1lbnRIABIsCgNyMTAYZyABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuVHJlYXRtZW50SAASOAoJZm91cmNvbG9yGGkgASgLMiMud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlRyZWF0bWVudEgAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIpkEChJBZHZhbmNlVGltZVJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIiCgRkaWNlGAYgASgLMhQud291bmRsZWRnZXIudjEuRGljZRIUCgxyb2xsX3dhaXRpbmcYByABKAgSJwoCYnkYCCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25IABInCgJ0bxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkgAEhAKBnJlc3VtZRgKIAEoCEgAEjEKCHJ1c3RwdW5rGGYgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RlcEgAEicKA3IxMBhnIAEoCzIYLndvdW5kbGVkZ2VyLnIxMC52MS5TdGVwSAASMwoJYmxvb2Rib3dsGGggASgLMh4ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0ZXBIABIzCglmb3VyY29sb3IYaSABKAsyHi53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RlcEgAQgYKBHNwYW5CFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIt4DCgpBY3RSZXF1ZXN0EhwKC2NhbXBhaWduX2lkGAEgASgJQgfC8xgDGIABEhsKCnJlcXVlc3RfaWQYAiABKAlCB8LzGAMYgAESLQoRZXhwZWN0ZWRfcG9zaXRpb24YAyABKANCDcLzGAkQ/////////w9IAYgBARIXCgRub3RlGAQgASgJQgnC8xgFGNAPKAESHwoMY2hhcmFjdGVyX2lkGAUgASgJQgnC8xgFGIABOAESIgoEZGljZRgGIAEoCzIULndvdW5kbGVkZ2VyLnYxLkRpY2USIwoNY2hhcmFjdGVyX2lkcxgHIAMoCUIMwvMYCBiAASDQDzgBEjEKCHN1cnZpdmFsGGUgASgLMh0ud291bmRsZWRnZXIuc3Vydml2YWwudjEuTW92ZUgAEjEKCHJ1c3RwdW5rGGYgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuTW92ZUgAEicKA3IxMBhnIAEoCzIYLndvdW5kbGVkZ2VyLnIxMC52MS5Nb3ZlSAASMwoJZm91cmNvbG9yGGkgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLk1vdmVIAEIJCgdydWxlc2V0QhQKEl9leHBlY3RlZF9wb3NpdGlvbiKLBAoOQ29ycmVjdFJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIhCgxjaGFyYWN0ZXJfaWQYBSABKAlCC8LzGAcYgAEwATgBEhsKBnJlYXNvbhgHIAEoCUILwvMYBxjQDygBMAESNwoIc3Vydml2YWwYZSABKAsyIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Db3JyZWN0aW9uSAASNwoIcnVzdHB1bmsYZiABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Db3JyZWN0aW9uSAASLQoDcjEwGGcgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLkNvcnJlY3Rpb25IABI5CglibG9vZGJvd2wYaCABKAsyJC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuQ29ycmVjdGlvbkgAEjkKCWZvdXJjb2xvchhpIAEoCzIkLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5Db3JyZWN0aW9uSABCCQoHcnVsZXNldEIUChJfZXhwZWN0ZWRfcG9zaXRpb24igQIKDEJhdGNoUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSACIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEjQKCGNvbW1hbmRzGAUgAygLMhcud291bmRsZWRnZXIudjEuQ29tbWFuZEIJwvMYBSDQDzABEiIKBGRpY2UYBiABKAsyFC53b3VuZGxlZGdlci52MS5EaWNlQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLYAQoLVW5kb1JlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gAiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIfCghwb3NpdGlvbhgFIAEoA0INwvMYCRD/////////DxIPCgdjYXNjYWRlGAYgASgIQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLMAQoOQ29uY2VhbFJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gAiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIhCgxjaGFyYWN0ZXJfaWQYBSABKAlCC8LzGAcYgAEwATgBQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLLAQoNUmV2ZWFsUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSACIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAFCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIqwBChFSZXZlYWxEaWNlUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSACIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBQhQKEl9leHBlY3RlZF9wb3NpdGlvbiIICgZJbXBvcnRiBnByb3RvMw",[j,Oe,He,J,ze,Pe,Xe,It]),D=k(ce,0);var Qt=S("Chp3b3VuZGxlZGdlci92MS9zdGF0ZS5wcm90bxIOd291bmRsZWRnZXIudjEiogIKCFNldHRpbmdzEjUKCHN1cnZpdmFsGGUgASgLMiEud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2V0dGluZ3NIABI1CghydXN0cHVuaxhmIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldHRpbmdzSAASKwoDcjEwGGcgASgLMhwud291bmRsZWRnZXIucjEwLnYxLlNldHRpbmdzSAASNwoJYmxvb2Rib3dsGGggASgLMiIud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNldHRpbmdzSAASNwoJZm91cmNvbG9yGGkgASgLMiIud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNldHRpbmdzSABCCQoHcnVsZXNldCLhAQoGU2hhcmVkEjMKCHJ1c3RwdW5rGGYgASgLMh8ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2hhcmVkSAASKQoDcjEwGGcgASgLMhoud291bmRsZWRnZXIucjEwLnYxLlNoYXJlZEgAEjUKCWJsb29kYm93bBhoIAEoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5TaGFyZWRIABI1Cglmb3VyY29sb3IYaSABKAsyIC53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU2hhcmVkSABCCQoHcnVsZXNldCLsAQoNQ2FtcGFpZ25TdGF0ZRIQCghwb3NpdGlvbhgBIAEoAxIkCgVzZXR1cBgCIAEoCzIVLndvdW5kbGVkZ2VyLnYxLlNldHVwEiQKBWNsb2NrGAMgASgLMhUud291bmRsZWRnZXIudjEuQ2xvY2sSDwoHaW5fcGxheRgEIAMoCRIQCghhcmNoaXZlZBgFIAMoCRIuCgljb25jZWFsZWQYBiADKAsyGy53b3VuZGxlZGdlci52MS5Db25jZWFsbWVudBIXCg9kaWNlX2NvbW1pdG1lbnQYByABKAwSEQoJZGljZV9zZWVkGAggASgJIokBCgVTZXR1cBIMCgRuYW1lGAEgASgJEh4KFnBsYXllcnNfbWF5X3R5cGVfZmFjZXMYAiABKAgSKgoIc2V0dGluZ3MYAyABKAsyGC53b3VuZGxlZGdlci52MS5TZXR0aW5ncxImCgZzaGFyZWQYBCABKAsyFi53b3VuZGxlZGdlci52MS5TaGFyZWQiWgoFQ2xvY2sSJgoDbm93GAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEikKBnRhcmdldBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbiI2CgtDb25jZWFsbWVudBIUCgxjaGFyYWN0ZXJfaWQYASABKAkSEQoJZnJvemVuX2F0GAIgASgDIrQECg5DaGFyYWN0ZXJTdGF0ZRIMCgRuYW1lGAEgASgJEg0KBWdyb3VwGAIgASgJEhUKDWFza19mb3Jfcm9sbHMYAyABKAgSKgoIcHJlc2VuY2UYBCABKA4yGC53b3VuZGxlZGdlci52MS5QcmVzZW5jZRIWCg5wYXVzZWRfc2Vjb25kcxgFIAEoAxITCgthcmNoaXZlZF9hdBgGIAEoAxIqCghzY2hlZHVsZRgHIAEoCzIYLndvdW5kbGVkZ2VyLnYxLlNjaGVkdWxlEioKCGNvdW50ZXJzGAggASgLMhgud291bmRsZWRnZXIudjEuQ291bnRlcnMSNAoUc2hhcmVkX3doZW5fYXJjaGl2ZWQYCSABKAsyFi53b3VuZGxlZGdlci52MS5TaGFyZWQSMgoIc3Vydml2YWwYZSABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZUgAEjIKCHJ1c3RwdW5rGGYgASgLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhdGVIABIoCgNyMTAYZyABKAsyGS53b3VuZGxlZGdlci5yMTAudjEuU3RhdGVIABI0CglibG9vZGJvd2wYaCABKAsyHy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuU3RhdGVIABI0Cglmb3VyY29sb3IYaSABKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RhdGVIAEIJCgdydWxlc2V0IjEKCFNjaGVkdWxlEiUKBnRpbWVycxgBIAMoCzIVLndvdW5kbGVkZ2VyLnYxLlRpbWVyIoQBCgVUaW1lchIQCghjaGVja19pZBgBIAEoCRIMCgRraW5kGAIgASgJEhEKCWluanVyeV9pZBgDIAEoCRIOCgZkdWVfYXQYBCABKAMSJwoEbW9kZRgFIAEoDjIZLndvdW5kbGVkZ2VyLnYxLkNoZWNrTW9kZRIPCgd3YWl0aW5nGAYgASgIIjsKCENvdW50ZXJzEg0KBWZhY2VzGAEgASgDEhAKCGluanVyaWVzGAIgASgDEg4KBmNoZWNrcxgDIAEoAypRCghQcmVzZW5jZRIYChRQUkVTRU5DRV9VTlNQRUNJRklFRBAAEhQKEFBSRVNFTkNFX0lOX1BMQVkQARIVChFQUkVTRU5DRV9BUkNISVZFRBACKnIKCUNoZWNrTW9kZRIaChZDSEVDS19NT0RFX1VOU1BFQ0lGSUVEEAASEwoPQ0hFQ0tfTU9ERV9ST0xMEAESGAoUQ0hFQ0tfTU9ERV9BVVRPTUFUSUMQAhIaChZDSEVDS19NT0RFX0xBU1RfQ0hBTkNFEANiBnByb3RvMw",[j,Oe,He,ze,Pe,Xe]);var $o=S("Cht3b3VuZGxlZGdlci92MS9ldmVudHMucHJvdG8SDndvdW5kbGVkZ2VyLnYxIqEMCgVFdmVudBIUCgxjaGFyYWN0ZXJfaWQYASABKAkSKAoFY2xvY2sYAiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SEAoIc2VxdWVuY2UYAyABKAUSIwoFcm9sbHMYBCADKAsyFC53b3VuZGxlZGdlci52MS5Sb2xsEhsKE290aGVyX2NoYXJhY3Rlcl9pZHMYBSADKAkSKgoIc2NoZWR1bGUYBiABKAsyGC53b3VuZGxlZGdlci52MS5TY2hlZHVsZRIqCghjb3VudGVycxgHIAEoCzIYLndvdW5kbGVkZ2VyLnYxLkNvdW50ZXJzEhAKCHNlbnRlbmNlGAggASgJEjkKD2NoYXJhY3Rlcl9hZGRlZBgUIAEoCzIeLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlckFkZGVkSAASOwoQY2hhcmFjdGVyX2VkaXRlZBgVIAEoCzIfLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlckVkaXRlZEgAEj8KEmNoYXJhY3Rlcl9hcmNoaXZlZBgWIAEoCzIhLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlckFyY2hpdmVkSAASPwoSY2hhcmFjdGVyX3JldHVybmVkGBcgASgLMiEud291bmRsZWRnZXIudjEuQ2hhcmFjdGVyUmV0dXJuZWRIABIxCgt0aW1lX3Bhc3NlZBgYIAEoCzIaLndvdW5kbGVkZ2VyLnYxLlRpbWVQYXNzZWRIABI1Cg1jaGVja193YWl0aW5nGBkgASgLMhwud291bmRsZWRnZXIudjEuQ2hlY2tXYWl0aW5nSAASLgoJY29ycmVjdGVkGBogASgLMhkud291bmRsZWRnZXIudjEuQ29ycmVjdGVkSAASOwoQc2V0dGluZ3NfYXBwbGllZBgbIAEoCzIfLndvdW5kbGVkZ2VyLnYxLlNldHRpbmdzQXBwbGllZEgAEj8KEmNoYXJhY3Rlcl9yZXN0b3JlZBgcIAEoCzIhLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlclJlc3RvcmVkSAASOwoQY2FtcGFpZ25fY3JlYXRlZBgoIAEoCzIfLndvdW5kbGVkZ2VyLnYxLkNhbXBhaWduQ3JlYXRlZEgAEjkKD2NhbXBhaWduX2VkaXRlZBgpIAEoCzIeLndvdW5kbGVkZ2VyLnYxLkNhbXBhaWduRWRpdGVkSAASMQoLY2xvY2tfbW92ZWQYKiABKAsyGi53b3VuZGxlZGdlci52MS5DbG9ja01vdmVkSAASLQoGc2hhcmVkGCsgASgLMhsud291bmRsZWRnZXIudjEuU2hhcmVkRXZlbnRIABI5Cg9jb21tYW5kX3NraXBwZWQYLCABKAsyHi53b3VuZGxlZGdlci52MS5Db21tYW5kU2tpcHBlZEgAEigKBnVuZG9uZRgtIAEoCzIWLndvdW5kbGVkZ2VyLnYxLlVuZG9uZUgAEjAKCWNvbmNlYWxlZBguIAEoCzIbLndvdW5kbGVkZ2VyLnYxLkNvbmNlYWxtZW50SAASLAoIcmV2ZWFsZWQYLyABKAsyGC53b3VuZGxlZGdlci52MS5SZXZlYWxlZEgAEjUKDWRpY2VfcmV2ZWFsZWQYMCABKAsyHC53b3VuZGxlZGdlci52MS5EaWNlUmV2ZWFsZWRIABIsCghpbXBvcnRlZBgxIAEoCzIYLndvdW5kbGVkZ2VyLnYxLkltcG9ydGVkSAASMgoIc3Vydml2YWwYZSABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5FdmVudEgAEjIKCHJ1c3RwdW5rGGYgASgLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuRXZlbnRIABIoCgNyMTAYZyABKAsyGS53b3VuZGxlZGdlci5yMTAudjEuRXZlbnRIABI0CglibG9vZGJvd2wYaCABKAsyHy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRXZlbnRIABI0Cglmb3VyY29sb3IYaSABKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuRXZlbnRIAEIGCgRmYWN0IkQKDkNoYXJhY3RlckFkZGVkEgwKBG5hbWUYASABKAkSDQoFZ3JvdXAYAiABKAkSFQoNYXNrX2Zvcl9yb2xscxgDIAEoCCJ5Cg9DaGFyYWN0ZXJFZGl0ZWQSEQoEbmFtZRgBIAEoCUgAiAEBEhIKBWdyb3VwGAIgASgJSAGIAQESGgoNYXNrX2Zvcl9yb2xscxgDIAEoCEgCiAEBQgcKBV9uYW1lQggKBl9ncm91cEIQCg5fYXNrX2Zvcl9yb2xscyJQChFDaGFyYWN0ZXJBcmNoaXZlZBITCgthcmNoaXZlZF9hdBgBIAEoAxImCgZzaGFyZWQYAiABKAsyFi53b3VuZGxlZGdlci52MS5TaGFyZWQiKwoRQ2hhcmFjdGVyUmV0dXJuZWQSFgoOcGF1c2VkX3NlY29uZHMYASABKAMiNQoKVGltZVBhc3NlZBInCgRzcGFuGAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uIi4KDENoZWNrV2FpdGluZxIQCghjaGVja19pZBgBIAEoCRIMCgRraW5kGAIgASgJIhsKCUNvcnJlY3RlZBIOCgZyZWFzb24YASABKAkiEQoPU2V0dGluZ3NBcHBsaWVkIkIKEUNoYXJhY3RlclJlc3RvcmVkEi0KBXN0YXRlGAEgASgLMh4ud291bmRsZWRnZXIudjEuQ2hhcmFjdGVyU3RhdGUiYwoPQ2FtcGFpZ25DcmVhdGVkEiQKBXNldHVwGAEgASgLMhUud291bmRsZWRnZXIudjEuU2V0dXASFwoPZGljZV9jb21taXRtZW50GAIgASgMEhEKCWRpY2Vfc2VlZBgDIAEoCSKYAQoOQ2FtcGFpZ25FZGl0ZWQSEQoEbmFtZRgBIAEoCUgAiAEBEiMKFnBsYXllcnNfbWF5X3R5cGVfZmFjZXMYAiABKAhIAYgBARIqCghzZXR0aW5ncxgDIAEoCzIYLndvdW5kbGVkZ2VyLnYxLlNldHRpbmdzQgcKBV9uYW1lQhkKF19wbGF5ZXJzX21heV90eXBlX2ZhY2VzIoQBCgpDbG9ja01vdmVkEicKBHNwYW4YASABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SKQoGdGFyZ2V0GAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEiIKBHN0b3AYAyABKAsyFC53b3VuZGxlZGdlci52MS5TdG9wIkkKBFN0b3ASKgoGcmVhc29uGAEgASgOMhoud291bmRsZWRnZXIudjEuU3RvcFJlYXNvbhIVCg1jaGFyYWN0ZXJfaWRzGAIgAygJIvoBCgtTaGFyZWRFdmVudBI4CghydXN0cHVuaxhmIAEoCzIkLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNoYXJlZEV2ZW50SAASLgoDcjEwGGcgASgLMh8ud291bmRsZWRnZXIucjEwLnYxLlNoYXJlZEV2ZW50SAASOgoJYmxvb2Rib3dsGGggASgLMiUud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNoYXJlZEV2ZW50SAASOgoJZm91cmNvbG9yGGkgASgLMiUud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNoYXJlZEV2ZW50SABCCQoHcnVsZXNldCIvCg5Db21tYW5kU2tpcHBlZBINCgVpbmRleBgBIAEoBRIOCgZyZWFzb24YAiABKAkihgEKBlVuZG9uZRIQCghwb3NpdGlvbhgBIAEoAxIOCgZ1bmRvbmUYAiADKAMSDgoGcmVkb25lGAMgAygDEiQKBXNldHVwGAQgASgLMhUud291bmRsZWRnZXIudjEuU2V0dXASJAoFY2xvY2sYBSABKAsyFS53b3VuZGxlZGdlci52MS5DbG9jayIgCghSZXZlYWxlZBIUCgxjaGFyYWN0ZXJfaWQYASABKAkiNwoMRGljZVJldmVhbGVkEg4KBnNlY3JldBgBIAEoDBIXCg9kaWNlX2NvbW1pdG1lbnQYAiABKAwiIwoISW1wb3J0ZWQSFwoPZGljZV9jb21taXRtZW50GAEgASgMKoIBCgpTdG9wUmVhc29uEhsKF1NUT1BfUkVBU09OX1VOU1BFQ0lGSUVEEAASHgoaU1RPUF9SRUFTT05fQ0hFQ0tTX1dBSVRJTkcQARIbChdTVE9QX1JFQVNPTl9MQVNUX0NIQU5DRRACEhoKFlNUT1BfUkVBU09OX1JFUExZX0ZVTEwQA2IGcHJvdG8z",[j,Oe,He,ze,Pe,Xe,It,Qt]);var Qo=S("Cht3b3VuZGxlZGdlci92MS9sZWRnZXIucHJvdG8SDndvdW5kbGVkZ2VyLnYxIqgDCgtTdG9yZWRFbnRyeRIQCghwb3NpdGlvbhgBIAEoAxIVCg1wcmV2aW91c19oYXNoGAIgASgMEgwKBHNhbHQYAyABKAwSLwoLcmVjb3JkZWRfYXQYBCABKAsyGi5nb29nbGUucHJvdG9idWYuVGltZXN0YW1wEiQKBWFjdG9yGAUgASgLMhUud291bmRsZWRnZXIudjEuQWN0b3ISEgoKcmVxdWVzdF9pZBgGIAEoCRIMCgRub3RlGAcgASgJEigKB2NvbW1hbmQYCCABKAsyFy53b3VuZGxlZGdlci52MS5Db21tYW5kEhUKDXJ1bGVzX3ZlcnNpb24YCSABKAUSKAoFY2xvY2sYCiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SJQoGZXZlbnRzGAsgAygLMhUud291bmRsZWRnZXIudjEuRXZlbnQSIwoFcGFydHMYDCADKAsyFC53b3VuZGxlZGdlci52MS5QYXJ0EhQKDHJlYWRzX3NoYXJlZBgNIAEoCBIcChR1bmRlcmxpZXNfbGF0ZXJfcGxheRgOIAEoCCKfAQoEUGFydBIUCgxjaGFyYWN0ZXJfaWQYASABKAkSDAoEbmFtZRgCIAEoCRIPCgd2ZXJzaW9uGAMgASgDEhMKC2V2ZW50X2NvdW50GAQgASgFEg8KB2NoYW5nZWQYBSABKAgSLwoIcHJlc2VuY2UYBiABKA4yGC53b3VuZGxlZGdlci52MS5QcmVzZW5jZUgAiAEBQgsKCV9wcmVzZW5jZSJLCgVBY3RvchIiCgRyb2xlGAEgASgOMhQud291bmRsZWRnZXIudjEuUm9sZRIQCgh0b2tlbl9pZBgCIAEoCRIMCgRuYW1lGAMgASgJKl4KBFJvbGUSFAoQUk9MRV9VTlNQRUNJRklFRBAAEhIKDlJPTEVfU1BFQ1RBVE9SEAESDwoLUk9MRV9QTEFZRVIQAhILCgdST0xFX0dNEAMSDgoKUk9MRV9BRE1JThAEYgZwcm90bzM",[j,Jt,ce,$o,Qt]);var Xm=S("CiN3b3VuZGxlZGdlci92MS9hY2Nlc3Nfc2VydmljZS5wcm90bxIOd291bmRsZWRnZXIudjEipwEKBVRva2VuEhAKCHRva2VuX2lkGAEgASgJEhMKC2NhbXBhaWduX2lkGAIgASgJEgwKBG5hbWUYAyABKAkSIgoEcm9sZRgEIAEoDjIULndvdW5kbGVkZ2VyLnYxLlJvbGUSFQoNY2hhcmFjdGVyX2lkcxgFIAMoCRIuCgpjcmVhdGVkX2F0GAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcCKWAQoSQ3JlYXRlVG9rZW5SZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESFAoEbmFtZRgCIAEoCUIGwvMYAjABEioKBHJvbGUYAyABKA4yFC53b3VuZGxlZGdlci52MS5Sb2xlQgbC8xgCMAESHgoNY2hhcmFjdGVyX2lkcxgEIAMoCUIHwvMYAxiAASI3ChNDcmVhdGVUb2tlblJlc3BvbnNlEhAKCHRva2VuX2lkGAEgASgJEg4KBnNlY3JldBgCIAEoCSJjChFMaXN0VG9rZW5zUmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEhEKCXBhZ2Vfc2l6ZRgKIAEoBRIbCgpwYWdlX3Rva2VuGAsgASgJQgfC8xgDGJADIlQKEkxpc3RUb2tlbnNSZXNwb25zZRIlCgZ0b2tlbnMYASADKAsyFS53b3VuZGxlZGdlci52MS5Ub2tlbhIXCg9uZXh0X3BhZ2VfdG9rZW4YAiABKAkiTgoSUmV2b2tlVG9rZW5SZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESGAoIdG9rZW5faWQYAiABKAlCBsLzGAIwASIVChNSZXZva2VUb2tlblJlc3BvbnNlIhIKEEdldENhbGxlclJlcXVlc3QiOQoRR2V0Q2FsbGVyUmVzcG9uc2USJAoFdG9rZW4YASABKAsyFS53b3VuZGxlZGdlci52MS5Ub2tlbjLmAgoNQWNjZXNzU2VydmljZRJWCgtDcmVhdGVUb2tlbhIiLndvdW5kbGVkZ2VyLnYxLkNyZWF0ZVRva2VuUmVxdWVzdBojLndvdW5kbGVkZ2VyLnYxLkNyZWF0ZVRva2VuUmVzcG9uc2USUwoKTGlzdFRva2VucxIhLndvdW5kbGVkZ2VyLnYxLkxpc3RUb2tlbnNSZXF1ZXN0GiIud291bmRsZWRnZXIudjEuTGlzdFRva2Vuc1Jlc3BvbnNlElYKC1Jldm9rZVRva2VuEiIud291bmRsZWRnZXIudjEuUmV2b2tlVG9rZW5SZXF1ZXN0GiMud291bmRsZWRnZXIudjEuUmV2b2tlVG9rZW5SZXNwb25zZRJQCglHZXRDYWxsZXISIC53b3VuZGxlZGdlci52MS5HZXRDYWxsZXJSZXF1ZXN0GiEud291bmRsZWRnZXIudjEuR2V0Q2FsbGVyUmVzcG9uc2ViBnByb3RvMw",[Jt,J,Qo]);var Wn=Ze(Xm,0);var le=S("Chp3b3VuZGxlZGdlci92MS92aWV3cy5wcm90bxIOd291bmRsZWRnZXIudjEijgIKBlVwZGF0ZRIQCghwb3NpdGlvbhgBIAEoAxIMCgRoYXNoGAIgASgJEiQKBWVudHJ5GAMgASgLMhUud291bmRsZWRnZXIudjEuRW50cnkSKgoIY2FtcGFpZ24YBCABKAsyGC53b3VuZGxlZGdlci52MS5DYW1wYWlnbhIlCgZzaGVldHMYBSADKAsyFS53b3VuZGxlZGdlci52MS5TaGVldBIaChJsZWZ0X2NoYXJhY3Rlcl9pZHMYBiADKAkSIgoEc3RvcBgHIAEoCzIULndvdW5kbGVkZ2VyLnYxLlN0b3ASFgoOcmVyZWFkX2hpc3RvcnkYCCABKAgSEwoLbW9yZV9zaGVldHMYCSABKAgihQMKCENhbXBhaWduEhMKC2NhbXBhaWduX2lkGAEgASgJEgwKBG5hbWUYAiABKAkSDwoHcnVsZXNldBgDIAEoCRIQCghwb3NpdGlvbhgEIAEoAxIMCgRoYXNoGAUgASgJEigKBWNsb2NrGAYgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEikKBnRhcmdldBgHIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIqCghzZXR0aW5ncxgIIAEoCzIYLndvdW5kbGVkZ2VyLnYxLlNldHRpbmdzEiYKBnNoYXJlZBgJIAEoCzIWLndvdW5kbGVkZ2VyLnYxLlNoYXJlZBIPCgdzdW1tYXJ5GAogASgJEh4KFnBsYXllcnNfbWF5X3R5cGVfZmFjZXMYCyABKAgSFwoPZGljZV9jb21taXRtZW50GAwgASgJEhEKCWRpY2Vfc2VlZBgNIAEoCRIfChdjb25jZWFsZWRfY2hhcmFjdGVyX2lkcxgOIAMoCSLUAgoFRW50cnkSEAoIcG9zaXRpb24YASABKAMSDAoEaGFzaBgCIAEoCRIvCgtyZWNvcmRlZF9hdBgDIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXASJAoFYWN0b3IYBCABKAsyFS53b3VuZGxlZGdlci52MS5BY3RvchISCgpyZXF1ZXN0X2lkGAUgASgJEgwKBG5vdGUYBiABKAkSKAoHY29tbWFuZBgHIAEoCzIXLndvdW5kbGVkZ2VyLnYxLkNvbW1hbmQSFQoNcnVsZXNfdmVyc2lvbhgIIAEoBRIoCgVjbG9jaxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIlCgZldmVudHMYCiADKAsyFS53b3VuZGxlZGdlci52MS5FdmVudBIOCgZ1bmRvbmUYCyABKAgSEAoIcmVkYWN0ZWQYDCABKAgiigUKBVNoZWV0EhQKDGNoYXJhY3Rlcl9pZBgBIAEoCRIMCgRuYW1lGAIgASgJEg0KBWdyb3VwGAMgASgJEiYKBnN0YXR1cxgEIAEoDjIWLndvdW5kbGVkZ2VyLnYxLlN0YXR1cxIPCgdzdW1tYXJ5GAUgASgJEigKCGluanVyaWVzGAYgAygLMhYud291bmRsZWRnZXIudjEuSW5qdXJ5EhIKCmNvbmRpdGlvbnMYByADKAkSKwoJbW9kaWZpZXJzGAggAygLMhgud291bmRsZWRnZXIudjEuTW9kaWZpZXISJQoGY2hlY2tzGAkgAygLMhUud291bmRsZWRnZXIudjEuQ2hlY2sSJwoHYWN0aW9ucxgKIAMoCzIWLndvdW5kbGVkZ2VyLnYxLkFjdGlvbhIoCgdwcm9maWxlGAsgASgLMhcud291bmRsZWRnZXIudjEuUHJvZmlsZRIVCg1hc2tfZm9yX3JvbGxzGAwgASgIEhAKCGFyY2hpdmVkGA0gASgIEjIKCHN1cnZpdmFsGGUgASgLMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2hlZXRIABIyCghydXN0cHVuaxhmIAEoCzIeLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNoZWV0SAASKAoDcjEwGGcgASgLMhkud291bmRsZWRnZXIucjEwLnYxLlNoZWV0SAASNAoJYmxvb2Rib3dsGGggASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNoZWV0SAASNAoJZm91cmNvbG9yGGkgASgLMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNoZWV0SABCCQoHcnVsZXNldCKmAgoHUHJvZmlsZRI2CghzdXJ2aXZhbBhlIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkNoYXJhY3RlckgAEjYKCHJ1c3RwdW5rGGYgASgLMiIud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ2hhcmFjdGVySAASLAoDcjEwGGcgASgLMh0ud291bmRsZWRnZXIucjEwLnYxLkNoYXJhY3RlckgAEjgKCWJsb29kYm93bBhoIAEoCzIjLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5DaGFyYWN0ZXJIABI4Cglmb3VyY29sb3IYaSABKAsyIy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuQ2hhcmFjdGVySABCCQoHcnVsZXNldCJ/CgZJbmp1cnkSEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkSEAoIbG9jYXRpb24YAyABKAkSDQoFbGV2ZWwYBCABKAUSDwoHdHJlYXRlZBgFIAEoCBIPCgdlZmZlY3RzGAYgAygJEhEKCWluZmVjdGlvbhgHIAEoCCKiAQoFQ2hlY2sSEAoIY2hlY2tfaWQYASABKAkSDwoHcHVycG9zZRgCIAEoCRIRCglpbmp1cnlfaWQYAyABKAkSKQoGZHVlX2F0GAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEg8KB3dhaXRpbmcYBSABKAgSJwoEbW9kZRgGIAEoDjIZLndvdW5kbGVkZ2VyLnYxLkNoZWNrTW9kZSJBCgZBY3Rpb24SDQoFbGFiZWwYASABKAkSKAoHY29tbWFuZBgCIAEoCzIXLndvdW5kbGVkZ2VyLnYxLkNvbW1hbmQqkgEKBlN0YXR1cxIWChJTVEFUVVNfVU5TUEVDSUZJRUQQABIRCg1TVEFUVVNfVU5IVVJUEAESDwoLU1RBVFVTX0hVUlQQAhIYChRTVEFUVVNfSU5DQVBBQ0lUQVRFRBADEhAKDFNUQVRVU19EWUlORxAEEg8KC1NUQVRVU19HT05FEAUSDwoLU1RBVFVTX0RFQUQQBmIGcHJvdG8z",[j,Jt,Oe,He,ze,Pe,Xe,ce,It,$o,Qo,Qt]),ws=k(le,0);var Nd=k(le,3),_o=k(le,4);var Md=S("CiJ3b3VuZGxlZGdlci92MS9hdWRpdF9zZXJ2aWNlLnByb3RvEg53b3VuZGxlZGdlci52MSI1ChVFeHBvcnRDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAEifgoWRXhwb3J0Q2FtcGFpZ25SZXNwb25zZRINCgVjaHVuaxgBIAEoDBIUCgxlbnRyaWVzX2RvbmUYAiABKAMSDwoHZW50cmllcxgDIAEoAxIuCgdzdW1tYXJ5GAQgASgLMh0ud291bmRsZWRnZXIudjEuRXhwb3J0U3VtbWFyeSJhCg1FeHBvcnRTdW1tYXJ5EhAKCHBvc2l0aW9uGAEgASgDEgwKBGhhc2gYAiABKAkSFgoOdW5wcm92ZWRfcm9sbHMYAyABKAMSGAoQcmV2ZWFsYWJsZV9yb2xscxgEIAEoAyJEChVJbXBvcnRDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESDQoFY2h1bmsYAiABKAwieAoWSW1wb3J0Q2FtcGFpZ25SZXNwb25zZRIqCghjYW1wYWlnbhgBIAEoCzIYLndvdW5kbGVkZ2VyLnYxLkNhbXBhaWduEjIKDHZlcmlmaWNhdGlvbhgCIAEoCzIcLndvdW5kbGVkZ2VyLnYxLlZlcmlmaWNhdGlvbiJKChVWZXJpZnlDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESEwoLZXhwZWN0X2hlYWQYAiABKAkiwQIKDFZlcmlmaWNhdGlvbhIoCgd2ZXJkaWN0GAEgASgOMhcud291bmRsZWRnZXIudjEuVmVyZGljdBITCgtjYW1wYWlnbl9pZBgCIAEoCRIQCghwb3NpdGlvbhgDIAEoAxIMCgRoYXNoGAQgASgJEg4KBmV2ZW50cxgFIAEoAxIpCgVyb2xscxgGIAEoCzIaLndvdW5kbGVkZ2VyLnYxLlJvbGxDb3VudHMSKAoHZmFpbHVyZRgHIAEoCzIXLndvdW5kbGVkZ2VyLnYxLkZpbmRpbmcSGgoSdW52ZXJpZmllZF9lbnRyaWVzGAggASgDEjEKEGZpcnN0X3VudmVyaWZpZWQYCSABKAsyFy53b3VuZGxlZGdlci52MS5GaW5kaW5nEh4KFmV4cGVjdGVkX2hlYWRfcG9zaXRpb24YCiABKAMiKwoHRmluZGluZxIQCghwb3NpdGlvbhgBIAEoAxIOCgZyZWFzb24YAiABKAkiYQoKUm9sbENvdW50cxIOCgZwcm92ZWQYASABKAMSEgoKdW5yZXZlYWxlZBgCIAEoAxIOCgZzZWVkZWQYAyABKAMSDQoFdHlwZWQYBCABKAMSEAoIZGVjbGFyZWQYBSABKAMqZAoHVmVyZGljdBIXChNWRVJESUNUX1VOU1BFQ0lGSUVEEAASFAoQVkVSRElDVF9WRVJJRklFRBABEhYKElZFUkRJQ1RfVU5WRVJJRklFRBACEhIKDlZFUkRJQ1RfRkFJTEVEEAMy9AIKDEF1ZGl0U2VydmljZRJhCg5FeHBvcnRDYW1wYWlnbhIlLndvdW5kbGVkZ2VyLnYxLkV4cG9ydENhbXBhaWduUmVxdWVzdBomLndvdW5kbGVkZ2VyLnYxLkV4cG9ydENhbXBhaWduUmVzcG9uc2UwARJhCg5JbXBvcnRDYW1wYWlnbhIlLndvdW5kbGVkZ2VyLnYxLkltcG9ydENhbXBhaWduUmVxdWVzdBomLndvdW5kbGVkZ2VyLnYxLkltcG9ydENhbXBhaWduUmVzcG9uc2UoARJVCg5WZXJpZnlDYW1wYWlnbhIlLndvdW5kbGVkZ2VyLnYxLlZlcmlmeUNhbXBhaWduUmVxdWVzdBocLndvdW5kbGVkZ2VyLnYxLlZlcmlmaWNhdGlvbhJHCgpSZXZlYWxEaWNlEiEud291bmRsZWRnZXIudjEuUmV2ZWFsRGljZVJlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGViBnByb3RvMw",[J,ce,le]);var Vs=k(Md,3);var jo=Ze(Md,0);var Tm=S("CiV3b3VuZGxlZGdlci92MS9jYW1wYWlnbl9zZXJ2aWNlLnByb3RvEg53b3VuZGxlZGdlci52MSKyAQoVRGVsZXRlQ2FtcGFpZ25SZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gAiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oAUIUChJfZXhwZWN0ZWRfcG9zaXRpb24iGAoWRGVsZXRlQ2FtcGFpZ25SZXNwb25zZTKJBAoPQ2FtcGFpZ25TZXJ2aWNlEk8KDkNyZWF0ZUNhbXBhaWduEiUud291bmRsZWRnZXIudjEuQ3JlYXRlQ2FtcGFpZ25SZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEk8KDlVwZGF0ZUNhbXBhaWduEiUud291bmRsZWRnZXIudjEuVXBkYXRlQ2FtcGFpZ25SZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEl8KDkRlbGV0ZUNhbXBhaWduEiUud291bmRsZWRnZXIudjEuRGVsZXRlQ2FtcGFpZ25SZXF1ZXN0GiYud291bmRsZWRnZXIudjEuRGVsZXRlQ2FtcGFpZ25SZXNwb25zZRJLCgxBZGRDaGFyYWN0ZXISIy53b3VuZGxlZGdlci52MS5BZGRDaGFyYWN0ZXJSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlElEKD1VwZGF0ZUNoYXJhY3RlchImLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZUNoYXJhY3RlclJlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGUSUwoQQXJjaGl2ZUNoYXJhY3RlchInLndvdW5kbGVkZ2VyLnYxLkFyY2hpdmVDaGFyYWN0ZXJSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlYgZwcm90bzM",[J,ce,le]);var Oo=Ze(Tm,0);var Jm=S("CiF3b3VuZGxlZGdlci92MS9wbGF5X3NlcnZpY2UucHJvdG8SDndvdW5kbGVkZ2VyLnYxMqUFCgtQbGF5U2VydmljZRJFCglSZWNvcmRIaXQSIC53b3VuZGxlZGdlci52MS5SZWNvcmRIaXRSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEkcKClJlY29yZFJvbGwSIS53b3VuZGxlZGdlci52MS5SZWNvcmRSb2xsUmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI9CgVUcmVhdBIcLndvdW5kbGVkZ2VyLnYxLlRyZWF0UmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRJJCgtBZHZhbmNlVGltZRIiLndvdW5kbGVkZ2VyLnYxLkFkdmFuY2VUaW1lUmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI5CgNBY3QSGi53b3VuZGxlZGdlci52MS5BY3RSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEkEKB0NvcnJlY3QSHi53b3VuZGxlZGdlci52MS5Db3JyZWN0UmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI9CgVCYXRjaBIcLndvdW5kbGVkZ2VyLnYxLkJhdGNoUmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI7CgRVbmRvEhsud291bmRsZWRnZXIudjEuVW5kb1JlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGUSQQoHQ29uY2VhbBIeLndvdW5kbGVkZ2VyLnYxLkNvbmNlYWxSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEj8KBlJldmVhbBIdLndvdW5kbGVkZ2VyLnYxLlJldmVhbFJlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGViBnByb3RvMw",[ce,le]),Wd=Ze(Jm,0);var Yd=S("Ch13b3VuZGxlZGdlci92MS9mb3JlY2FzdC5wcm90bxIOd291bmRsZWRnZXIudjEimQEKD0ZvcmVjYXN0UmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEiMKDWNoYXJhY3Rlcl9pZHMYAiADKAlCDMLzGAgYgAEg0A84ARIvCgRwbGFuGAMgAygLMhcud291bmRsZWRnZXIudjEuQ29tbWFuZEIIwvMYBCAyMAESEAoIdGhvcm91Z2gYBCABKAgi3QEKEEZvcmVjYXN0UmVzcG9uc2USNAoJZm9yZWNhc3RzGAEgAygLMiEud291bmRsZWRnZXIudjEuQ2hhcmFjdGVyRm9yZWNhc3QSEAoIcG9zaXRpb24YAiABKAMSKAoFY2xvY2sYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SLAoJZW5kX2Nsb2NrGAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEikKBXNraXBzGAUgAygLMhoud291bmRsZWRnZXIudjEuU2tpcENoYW5jZSKVAgoRQ2hhcmFjdGVyRm9yZWNhc3QSFAoMY2hhcmFjdGVyX2lkGAEgASgJEgwKBG5hbWUYAiABKAkSDQoFZXhhY3QYAyABKAgSDwoHc2FtcGxlcxgEIAEoBRIOCgZtYXJnaW4YBSABKAESLgoIc3RhdHVzZXMYBiADKAsyHC53b3VuZGxlZGdlci52MS5TdGF0dXNDaGFuY2USMAoIaW5qdXJpZXMYByADKAsyHi53b3VuZGxlZGdlci52MS5Jbmp1cnlGb3JlY2FzdBIdChVpbmZlY3Rpb25fcHJvYmFiaWxpdHkYCCABKAESKwoGZGVhdGhzGAkgAygLMhsud291bmRsZWRnZXIudjEuRGVhdGhDaGFuY2UiSwoMU3RhdHVzQ2hhbmNlEiYKBnN0YXR1cxgBIAEoDjIWLndvdW5kbGVkZ2VyLnYxLlN0YXR1cxITCgtwcm9iYWJpbGl0eRgCIAEoASKiAQoOSW5qdXJ5Rm9yZWNhc3QSEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkSEAoIbG9jYXRpb24YAyABKAkSEwoLcHJvYmFiaWxpdHkYBCABKAESKwoGbGV2ZWxzGAUgAygLMhsud291bmRsZWRnZXIudjEuTGV2ZWxDaGFuY2USGwoTdHJlYXRlZF9wcm9iYWJpbGl0eRgGIAEoASIxCgtMZXZlbENoYW5jZRINCgVsZXZlbBgBIAEoBRITCgtwcm9iYWJpbGl0eRgCIAEoASJaCgtEZWF0aENoYW5jZRIoCgVjbG9jaxgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIMCgRzdGVwGAIgASgFEhMKC3Byb2JhYmlsaXR5GAMgASgBIj8KClNraXBDaGFuY2USDAoEc3RlcBgBIAEoBRITCgtwcm9iYWJpbGl0eRgCIAEoARIOCgZyZWFzb24YAyABKAliBnByb3RvMw",[j,J,ce,le]);var ks=S("Ch13b3VuZGxlZGdlci92MS9ydWxlc2V0cy5wcm90bxIOd291bmRsZWRnZXIudjEi5gMKB1J1bGVzZXQSDAoEbmFtZRgBIAEoCRINCgV0aXRsZRgCIAEoCRIOCgZjcmVkaXQYAyABKAkSFQoNdGltZV9tb3Zlc19ieRgEIAEoCRIVCg1ydW5zX29uX2Nsb2NrGAUgASgIEg8KB3ZlcnNpb24YBiABKAUSKwoIc2V0dGluZ3MYByADKAsyGS53b3VuZGxlZGdlci52MS5Gb3JtRmllbGQSLAoJY2hhcmFjdGVyGAggAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEiYKA2hpdBgJIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBInCgRyb2xsGAogAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEiwKCXRyZWF0bWVudBgLIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBIoCgVzdGVwcxgMIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBIoCgVtb3ZlcxgNIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBItCgpjb3JyZWN0aW9uGA4gAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEhIKCnJvbGxzX2RpY2UYDyABKAgiyAIKCUZvcm1GaWVsZBIMCgRuYW1lGAEgASgJEg0KBWxhYmVsGAIgASgJEgwKBGhlbHAYAyABKAkSJwoEa2luZBgEIAEoDjIZLndvdW5kbGVkZ2VyLnYxLkZpZWxkS2luZBIQCghyZXBlYXRlZBgFIAEoCBIQCghyZXF1aXJlZBgGIAEoCBINCgVvbmVvZhgHIAEoCRILCgNtaW4YCCABKAMSCwoDbWF4GAkgASgDEicKB2Nob2ljZXMYCiADKAsyFi53b3VuZGxlZGdlci52MS5DaG9pY2USKQoGZmllbGRzGAsgAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEg8KB2dtX29ubHkYDCABKAgSDQoFdGFibGUYDSABKAgSEwoLYWRkaW5nX29ubHkYDiABKAgSEQoJdGhyZWVfd2F5GA8gASgIIjMKBkNob2ljZRIMCgRuYW1lGAEgASgJEg0KBWxhYmVsGAIgASgJEgwKBGhlbHAYAyABKAkq9QEKCUZpZWxkS2luZBIaChZGSUVMRF9LSU5EX1VOU1BFQ0lGSUVEEAASEwoPRklFTERfS0lORF9URVhUEAESFQoRRklFTERfS0lORF9OVU1CRVIQAhITCg9GSUVMRF9LSU5EX0ZMQUcQAxIVChFGSUVMRF9LSU5EX0NIT0lDRRAEEhcKE0ZJRUxEX0tJTkRfRFVSQVRJT04QBRIUChBGSUVMRF9LSU5EX0dST1VQEAYSGAoURklFTERfS0lORF9DSEFSQUNURVIQBxIUChBGSUVMRF9LSU5EX0FDVE9SEAgSFQoRRklFTERfS0lORF9JTkpVUlkQCWIGcHJvdG8z");var Fd=k(ks,1);var Te=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.TEXT=1]="TEXT",u[u.NUMBER=2]="NUMBER",u[u.FLAG=3]="FLAG",u[u.CHOICE=4]="CHOICE",u[u.DURATION=5]="DURATION",u[u.GROUP=6]="GROUP",u[u.CHARACTER=7]="CHARACTER",u[u.ACTOR=8]="ACTOR",u[u.INJURY=9]="INJURY",u))(Te||{});var Km=S("CiJ3b3VuZGxlZGdlci92MS9xdWVyeV9zZXJ2aWNlLnByb3RvEg53b3VuZGxlZGdlci52MSIVChNMaXN0UnVsZXNldHNSZXF1ZXN0IkEKFExpc3RSdWxlc2V0c1Jlc3BvbnNlEikKCHJ1bGVzZXRzGAEgAygLMhcud291bmRsZWRnZXIudjEuUnVsZXNldCJGChRMaXN0Q2FtcGFpZ25zUmVxdWVzdBIRCglwYWdlX3NpemUYCiABKAUSGwoKcGFnZV90b2tlbhgLIAEoCUIHwvMYAxiQAyJdChVMaXN0Q2FtcGFpZ25zUmVzcG9uc2USKwoJY2FtcGFpZ25zGAEgAygLMhgud291bmRsZWRnZXIudjEuQ2FtcGFpZ24SFwoPbmV4dF9wYWdlX3Rva2VuGAIgASgJIpoBChJHZXRDYW1wYWlnblJlcXVlc3QSHgoLY2FtcGFpZ25faWQYASABKAlCCcLzGAUYgAEwARIpCg5hc19vZl9wb3NpdGlvbhgIIAEoA0IPwvMYCwgBEP////////8PSAASMAoLYXNfb2ZfY2xvY2sYCSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25IAEIHCgVhc19vZiJBChNHZXRDYW1wYWlnblJlc3BvbnNlEioKCGNhbXBhaWduGAEgASgLMhgud291bmRsZWRnZXIudjEuQ2FtcGFpZ24iuAEKD0dldFNoZWV0UmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEh8KDGNoYXJhY3Rlcl9pZBgCIAEoCUIJwvMYBRiAATABEikKDmFzX29mX3Bvc2l0aW9uGAggASgDQg/C8xgLCAEQ/////////w9IABIwCgthc19vZl9jbG9jaxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkgAQgcKBWFzX29mIkoKEEdldFNoZWV0UmVzcG9uc2USJAoFc2hlZXQYASABKAsyFS53b3VuZGxlZGdlci52MS5TaGVldBIQCghwb3NpdGlvbhgCIAEoAyLyAQoRTGlzdFNoZWV0c1JlcXVlc3QSHgoLY2FtcGFpZ25faWQYASABKAlCCcLzGAUYgAEwARINCgVncm91cBgCIAEoCRIYChBpbmNsdWRlX2FyY2hpdmVkGAMgASgIEikKDmFzX29mX3Bvc2l0aW9uGAggASgDQg/C8xgLCAEQ/////////w9IABIwCgthc19vZl9jbG9jaxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkgAEhEKCXBhZ2Vfc2l6ZRgKIAEoBRIbCgpwYWdlX3Rva2VuGAsgASgJQgfC8xgDGJADQgcKBWFzX29mIoABChJMaXN0U2hlZXRzUmVzcG9uc2USJQoGc2hlZXRzGAEgAygLMhUud291bmRsZWRnZXIudjEuU2hlZXQSFwoPbmV4dF9wYWdlX3Rva2VuGAIgASgJEioKCGNhbXBhaWduGAMgASgLMhgud291bmRsZWRnZXIudjEuQ2FtcGFpZ24ivwIKEkxpc3RFbnRyaWVzUmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEh0KDGNoYXJhY3Rlcl9pZBgCIAEoCUIHwvMYAxiAARIkCg1mcm9tX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PEiIKC3RvX3Bvc2l0aW9uGAQgASgDQg3C8xgJEP////////8PEi0KCmZyb21fY2xvY2sYBSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SKwoIdG9fY2xvY2sYBiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SFAoMbmV3ZXN0X2ZpcnN0GAcgASgIEhEKCXBhZ2Vfc2l6ZRgKIAEoBRIbCgpwYWdlX3Rva2VuGAsgASgJQgfC8xgDGJADIlYKE0xpc3RFbnRyaWVzUmVzcG9uc2USJgoHZW50cmllcxgBIAMoCzIVLndvdW5kbGVkZ2VyLnYxLkVudHJ5EhcKD25leHRfcGFnZV90b2tlbhgCIAEoCSKlAQoMV2F0Y2hSZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESKgoOYWZ0ZXJfcG9zaXRpb24YAiABKANCDcLzGAkQ/////////w9IAIgBARISCgphZnRlcl9oYXNoGAMgASgJEiIKEWhlYXJ0YmVhdF9zZWNvbmRzGAQgASgFQgfC8xgDEKwCQhEKD19hZnRlcl9wb3NpdGlvbjKrBQoMUXVlcnlTZXJ2aWNlElkKDExpc3RSdWxlc2V0cxIjLndvdW5kbGVkZ2VyLnYxLkxpc3RSdWxlc2V0c1JlcXVlc3QaJC53b3VuZGxlZGdlci52MS5MaXN0UnVsZXNldHNSZXNwb25zZRJcCg1MaXN0Q2FtcGFpZ25zEiQud291bmRsZWRnZXIudjEuTGlzdENhbXBhaWduc1JlcXVlc3QaJS53b3VuZGxlZGdlci52MS5MaXN0Q2FtcGFpZ25zUmVzcG9uc2USVgoLR2V0Q2FtcGFpZ24SIi53b3VuZGxlZGdlci52MS5HZXRDYW1wYWlnblJlcXVlc3QaIy53b3VuZGxlZGdlci52MS5HZXRDYW1wYWlnblJlc3BvbnNlEk0KCEdldFNoZWV0Eh8ud291bmRsZWRnZXIudjEuR2V0U2hlZXRSZXF1ZXN0GiAud291bmRsZWRnZXIudjEuR2V0U2hlZXRSZXNwb25zZRJTCgpMaXN0U2hlZXRzEiEud291bmRsZWRnZXIudjEuTGlzdFNoZWV0c1JlcXVlc3QaIi53b3VuZGxlZGdlci52MS5MaXN0U2hlZXRzUmVzcG9uc2USVgoLTGlzdEVudHJpZXMSIi53b3VuZGxlZGdlci52MS5MaXN0RW50cmllc1JlcXVlc3QaIy53b3VuZGxlZGdlci52MS5MaXN0RW50cmllc1Jlc3BvbnNlEj8KBVdhdGNoEhwud291bmRsZWRnZXIudjEuV2F0Y2hSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlMAESTQoIRm9yZWNhc3QSHy53b3VuZGxlZGdlci52MS5Gb3JlY2FzdFJlcXVlc3QaIC53b3VuZGxlZGdlci52MS5Gb3JlY2FzdFJlc3BvbnNlYgZwcm90bzM",[j,J,Yd,ks,le]);var Ld=Ze(Km,0);var Dm=S("Chtnb29nbGUvcnBjL2Vycm9yX2luZm8ucHJvdG8SCmdvb2dsZS5ycGMikwEKCUVycm9ySW5mbxIOCgZyZWFzb24YASABKAkSDgoGZG9tYWluGAIgASgJEjUKCG1ldGFkYXRhGAMgAygLMiMuZ29vZ2xlLnJwYy5FcnJvckluZm8uTWV0YWRhdGFFbnRyeRovCg1NZXRhZGF0YUVudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAFiBnByb3RvMw"),Ud=k(Dm,0);var te=class e extends Error{constructor(n,o,r,s={}){super(n);this.reason=o;this.code=r;this.metadata=s;this.name="LedgerError"}static from(n){if(n instanceof e)return n;let o=N.from(n),[r]=o.findDetails(Ud);return r?new e(o.rawMessage,r.reason,o.code,r.metadata):o.cause instanceof TypeError||[v.Unavailable,v.DeadlineExceeded].includes(o.code)?new e("The server cannot be reached.","UNAVAILABLE",v.Unavailable):new e(o.rawMessage,"UNSPECIFIED",o.code)}get passing(){return this.reason==="UNAVAILABLE"||this.reason==="TOO_BUSY"}};function fe(e,t){return e instanceof te&&e.reason===t}var $m=[Wn.method.createToken,Wn.method.revokeToken,Oo.method.deleteCampaign];function _t(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}function Bs(e){let t=Math.min(100*2**e,3e3)*(.5+Math.random()/2);return new Promise(n=>setTimeout(n,t))}function Xd(e,t){return{async stream(...n){let o=await e.stream(...n).catch(Td);return{...o,message:Qm(o.message)}},async unary(n,o,r,s,a,i){let c="requestId"in n.input.field&&!a.requestId?{...a,requestId:_t()}:a,u=$m.includes(n)?0:Date.now()+t;for(let p=0;;p++)try{return await e.unary(n,o,r,s,c,i)}catch(f){let g=te.from(f);if(!g.passing||Date.now()>=u)throw g;await Bs(p)}}}}function Td(e){throw te.from(e)}async function*Qm(e){try{yield*e}catch(t){Td(t)}}var Ns=256*1024,_m={...jo.method.importCampaign,methodKind:"server_streaming"};async function Jd(e,t,n){let o=new Uint8Array(await t.arrayBuffer()),r=Array.from({length:Math.ceil(o.length/Ns)},(a,i)=>{let d=o.subarray(i*Ns,(i+1)*Ns),c=M(Vs,{campaignId:n,chunk:d});return Zn(0,Et(Vs,c))}),s=Mn({...e,fetch:(a,i)=>fetch(a,{...i,body:new Blob(r)})});try{let a=Vn([{}]),{message:i}=await s.stream(_m,void 0,0,void 0,a);for await(let d of i)return d;throw new Error("The import was cut short. Try again.")}catch(a){throw te.from(a)}}var jm=3e4,Je=class{constructor({baseUrl:t,token:n,patienceSeconds:o=20}){let r=a=>i=>(n&&i.header.set("authorization",`Bearer ${n}`),a(i));this.wire={baseUrl:t,useBinaryFormat:!0,interceptors:[r],defaultTimeoutMs:jm};let s=Xd(Mn(this.wire),o*1e3);this.baseUrl=t,this.campaigns=St(Oo,s),this.play=St(Wd,s),this.query=St(Ld,s),this.audit=St(jo,s),this.access=St(Wn,s)}async send(t,n){let{kind:o}=M(D,n);if(!o.case||o.case==="importCampaign")throw new TypeError("This command cannot be sent.");let r={...this.campaigns,...this.play,...this.audit}[o.case];return r({...o.value,campaignId:t})}importCampaign(t,n=""){return Jd(this.wire,t,n)}};async function jt(e){let t=await e(""),n=[t];for(;t.nextPageToken;)n.push(t=await e(t.nextPageToken));return n}function Kd(e){if(!fe(e,"DICE_NEEDED"))return;let{die:t="",lowest:n,highest:o,purpose:r="",character_id:s="",outcomes:a}=e.metadata;return{die:t,lowest:Number(n),highest:Number(o),purpose:r,characterId:s,outcomes:a?a.split("|"):[]}}function Dd(e,t){let n=qa(D,M(D,e));return n.kind.value.dice=M(Bd,{faces:t.filter(o=>typeof o=="number"),outcomes:t.filter(o=>typeof o=="string")}),n}var Om=({kind:e})=>e===8,Ho=class{constructor(t,n,o){this.caller=t;this.ruleset=o;this.admin=t.role===4,this.gm=this.admin||t.role===3,this.player=t.role===2,this.typesFaces=this.gm||this.player&&n.playersMayTypeFaces}owns(t){return this.player&&this.caller.characterIds.includes(t)}actsAs(t){return this.gm||this.owns(t)}mayFill(t){return this.gm||this.player&&!t.gmOnly}maySend({kind:t}){if(!this.player)return this.gm;switch(t.case){case"recordRoll":return this.owns(t.value.characterId);case"treat":return!0;case"act":{let o=t.value.ruleset.value?.kind?.case,r=s=>s.table||s.fields.some(Om)||this.owns(t.value.characterId);return this.ruleset.moves.some(s=>(!o||s.name===o)&&!s.gmOnly&&r(s))}default:return!1}}};async function*$d(e,t,{after:n,heartbeatSeconds:o=5,signal:r,onConnection:s}={}){let a,i=d=>d!==a&&s?.(a=d);for(let d=0;!r?.aborted;d++){let c=new AbortController,u=()=>c.abort(),p=()=>setTimeout(u,o*2500),f={campaignId:t,afterPosition:n?.position,afterHash:n?.hash,heartbeatSeconds:o},g=[],A=p();r?.addEventListener("abort",u);try{for await(let y of e.query.watch(f,{signal:c.signal,timeoutMs:0}))clearTimeout(A),d=0,i(!0),y.moreSheets?g.push(...y.sheets):(n={position:y.position,hash:y.hash},y.sheets.unshift(...g.splice(0)),y.campaign&&(yield y)),A=p()}catch(y){let x=te.from(y);if(!x.passing&&x.reason!=="UNSPECIFIED")throw x}finally{clearTimeout(A),r?.removeEventListener("abort",u),u()}if(r?.aborted)return;i(!1),await Bs(d)}}var zo=class e{constructor(t,n,o,r){this.client=t;this.campaignId=n;this.caller=o;this.ruleset=r;this.sheets=new Map;this.connection="live";this.listeners=new Set;this.closing=new AbortController}static async open(t,n){let[{token:o},{rulesets:r},{campaign:s}]=await Promise.all([t.access.getCaller({}),t.query.listRulesets({}),t.query.getCampaign({campaignId:n})]),a=r.find(({name:d})=>d===s.ruleset),i=new e(t,n,o,a);return i.follow(),await i.reached(1n),i}get rights(){return new Ho(this.caller,this.campaign,this.ruleset)}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}send(t){return this.client.send(this.campaignId,t)}reached(t){return new Promise((n,o)=>{let r=()=>{if(this.campaign?.position>=t)n();else if(this.connection==="ended")o(this.error??new Error("The mirror is closed."));else return;s()},s=this.subscribe(r);r()})}async at(t){let n={case:"asOfPosition",value:t},o=await jt(s=>this.client.query.listSheets({campaignId:this.campaignId,asOf:n,pageSize:1e3,pageToken:s})),r=o.flatMap(s=>s.sheets);return{campaign:o[0].campaign,sheets:new Map(r.map(s=>[s.characterId,s]))}}close(){this.closing.abort(),this.connect("ended")}async follow(){let t=n=>this.connect(n?"live":"lost");try{let n={signal:this.closing.signal,onConnection:t};for await(let o of $d(this.client,this.campaignId,n))this.apply(o)}catch(n){if(fe(n,"HISTORY_CHANGED")||fe(n,"POSITION_OUT_OF_RANGE"))return this.follow();this.error=te.from(n),this.connect("ended")}}apply(t){let n=new Map(t.entry?this.sheets:[]);for(let o of t.sheets)n.set(o.characterId,o);for(let o of t.leftCharacterIds)n.delete(o);this.sheets=n,this.campaign=t.campaign,this.tell(t)}connect(t){this.connection!=="ended"&&(this.connection=t,this.tell())}tell(t){for(let n of this.listeners)queueMicrotask(()=>n(t))}};function Qd(e){let t=({status:n})=>n>=5?n:-n;return[...e].sort((n,o)=>t(n)-t(o)||n.name.localeCompare(o.name))}var Po=[["day",86400],["hour",3600],["minute",60],["second",1]];function G(e){return Number(e?.seconds??0)}function z(e,t,n=`${t}s`){return`${e} ${e===1?t:n}`}function q(e){return Po.flatMap(([n,o])=>{let r=Math.floor(e/o);return e%=o,r?[z(r,n)]:[]}).join(" ")||"no time"}function ne(e){let t=new Date(e%86400*1e3).toISOString().slice(11,e%60?19:16);return`Day ${Math.floor(e/86400)+1} ${t}`}var qo=globalThis,er=qo.ShadowRoot&&(qo.ShadyCSS===void 0||qo.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Ws=Symbol(),_d=new WeakMap,Yn=class{constructor(t,n,o){if(this._$cssResult$=!0,o!==Ws)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=n}get styleSheet(){let t=this.o,n=this.t;if(er&&t===void 0){let o=n!==void 0&&n.length===1;o&&(t=_d.get(n)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),o&&_d.set(n,t))}return t}toString(){return this.cssText}},jd=e=>new Yn(typeof e=="string"?e:e+"",void 0,Ws),E=(e,...t)=>{let n=e.length===1?e[0]:t.reduce((o,r,s)=>o+(a=>{if(a._$cssResult$===!0)return a.cssText;if(typeof a=="number")return a;throw Error("Value passed to 'css' function must be a 'css' function result: "+a+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+e[s+1],e[0]);return new Yn(n,e,Ws)},Od=(e,t)=>{if(er)e.adoptedStyleSheets=t.map(n=>n instanceof CSSStyleSheet?n:n.styleSheet);else for(let n of t){let o=document.createElement("style"),r=qo.litNonce;r!==void 0&&o.setAttribute("nonce",r),o.textContent=n.cssText,e.appendChild(o)}},Ys=er?e=>e:e=>e instanceof CSSStyleSheet?(t=>{let n="";for(let o of t.cssRules)n+=o.cssText;return jd(n)})(e):e;var{is:Hm,defineProperty:zm,getOwnPropertyDescriptor:Pm,getOwnPropertyNames:qm,getOwnPropertySymbols:ep,getPrototypeOf:tp}=Object,tr=globalThis,Hd=tr.trustedTypes,np=Hd?Hd.emptyScript:"",op=tr.reactiveElementPolyfillSupport,Fn=(e,t)=>e,Ln={toAttribute(e,t){switch(t){case Boolean:e=e?np:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,t){let n=e;switch(t){case Boolean:n=e!==null;break;case Number:n=e===null?null:Number(e);break;case Object:case Array:try{n=JSON.parse(e)}catch{n=null}}return n}},nr=(e,t)=>!Hm(e,t),zd={attribute:!0,type:String,converter:Ln,reflect:!1,useDefault:!1,hasChanged:nr};Symbol.metadata??=Symbol("metadata"),tr.litPropertyMetadata??=new WeakMap;var Ke=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,n=zd){if(n.state&&(n.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((n=Object.create(n)).wrapped=!0),this.elementProperties.set(t,n),!n.noAccessor){let o=Symbol(),r=this.getPropertyDescriptor(t,o,n);r!==void 0&&zm(this.prototype,t,r)}}static getPropertyDescriptor(t,n,o){let{get:r,set:s}=Pm(this.prototype,t)??{get(){return this[n]},set(a){this[n]=a}};return{get:r,set(a){let i=r?.call(this);s?.call(this,a),this.requestUpdate(t,i,o)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??zd}static _$Ei(){if(this.hasOwnProperty(Fn("elementProperties")))return;let t=tp(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Fn("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Fn("properties"))){let n=this.properties,o=[...qm(n),...ep(n)];for(let r of o)this.createProperty(r,n[r])}let t=this[Symbol.metadata];if(t!==null){let n=litPropertyMetadata.get(t);if(n!==void 0)for(let[o,r]of n)this.elementProperties.set(o,r)}this._$Eh=new Map;for(let[n,o]of this.elementProperties){let r=this._$Eu(n,o);r!==void 0&&this._$Eh.set(r,n)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let n=[];if(Array.isArray(t)){let o=new Set(t.flat(1/0).reverse());for(let r of o)n.unshift(Ys(r))}else t!==void 0&&n.push(Ys(t));return n}static _$Eu(t,n){let o=n.attribute;return o===!1?void 0:typeof o=="string"?o:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,n=this.constructor.elementProperties;for(let o of n.keys())this.hasOwnProperty(o)&&(t.set(o,this[o]),delete this[o]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Od(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,n,o){this._$AK(t,o)}_$ET(t,n){let o=this.constructor.elementProperties.get(t),r=this.constructor._$Eu(t,o);if(r!==void 0&&o.reflect===!0){let s=(o.converter?.toAttribute!==void 0?o.converter:Ln).toAttribute(n,o.type);this._$Em=t,s==null?this.removeAttribute(r):this.setAttribute(r,s),this._$Em=null}}_$AK(t,n){let o=this.constructor,r=o._$Eh.get(t);if(r!==void 0&&this._$Em!==r){let s=o.getPropertyOptions(r),a=typeof s.converter=="function"?{fromAttribute:s.converter}:s.converter?.fromAttribute!==void 0?s.converter:Ln;this._$Em=r;let i=a.fromAttribute(n,s.type);this[r]=i??this._$Ej?.get(r)??i,this._$Em=null}}requestUpdate(t,n,o,r=!1,s){if(t!==void 0){let a=this.constructor;if(r===!1&&(s=this[t]),o??=a.getPropertyOptions(t),!((o.hasChanged??nr)(s,n)||o.useDefault&&o.reflect&&s===this._$Ej?.get(t)&&!this.hasAttribute(a._$Eu(t,o))))return;this.C(t,n,o)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,n,{useDefault:o,reflect:r,wrapped:s},a){o&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,a??n??this[t]),s!==!0||a!==void 0)||(this._$AL.has(t)||(this.hasUpdated||o||(n=void 0),this._$AL.set(t,n)),r===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(n){Promise.reject(n)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[r,s]of this._$Ep)this[r]=s;this._$Ep=void 0}let o=this.constructor.elementProperties;if(o.size>0)for(let[r,s]of o){let{wrapped:a}=s,i=this[r];a!==!0||this._$AL.has(r)||i===void 0||this.C(r,void 0,s,i)}}let t=!1,n=this._$AL;try{t=this.shouldUpdate(n),t?(this.willUpdate(n),this._$EO?.forEach(o=>o.hostUpdate?.()),this.update(n)):this._$EM()}catch(o){throw t=!1,this._$EM(),o}t&&this._$AE(n)}willUpdate(t){}_$AE(t){this._$EO?.forEach(n=>n.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(n=>this._$ET(n,this[n])),this._$EM()}updated(t){}firstUpdated(t){}};Ke.elementStyles=[],Ke.shadowRootOptions={mode:"open"},Ke[Fn("elementProperties")]=new Map,Ke[Fn("finalized")]=new Map,op?.({ReactiveElement:Ke}),(tr.reactiveElementVersions??=[]).push("2.1.2");var Ls=globalThis,Pd=e=>e,or=Ls.trustedTypes,qd=or?or.createPolicy("lit-html",{createHTML:e=>e}):void 0,Us="$lit$",De=`lit$${Math.random().toFixed(9).slice(2)}$`,Xs="?"+De,rp=`<${Xs}>`,Ct=document,Xn=()=>Ct.createComment(""),Tn=e=>e===null||typeof e!="object"&&typeof e!="function",Ts=Array.isArray,sc=e=>Ts(e)||typeof e?.[Symbol.iterator]=="function",Fs=`[ 	
\f\r]`,Un=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ec=/-->/g,tc=/>/g,xt=RegExp(`>|${Fs}(?:([^\\s"'>=/]+)(${Fs}*=${Fs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),nc=/'/g,oc=/"/g,ac=/^(?:script|style|textarea|title)$/i,Js=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l=Js(1),wt=Js(2),Uv=Js(3),H=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),rc=new WeakMap,Gt=Ct.createTreeWalker(Ct,129);function ic(e,t){if(!Ts(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return qd!==void 0?qd.createHTML(t):t}var dc=(e,t)=>{let n=e.length-1,o=[],r,s=t===2?"<svg>":t===3?"<math>":"",a=Un;for(let i=0;i<n;i++){let d=e[i],c,u,p=-1,f=0;for(;f<d.length&&(a.lastIndex=f,u=a.exec(d),u!==null);)f=a.lastIndex,a===Un?u[1]==="!--"?a=ec:u[1]!==void 0?a=tc:u[2]!==void 0?(ac.test(u[2])&&(r=RegExp("</"+u[2],"g")),a=xt):u[3]!==void 0&&(a=xt):a===xt?u[0]===">"?(a=r??Un,p=-1):u[1]===void 0?p=-2:(p=a.lastIndex-u[2].length,c=u[1],a=u[3]===void 0?xt:u[3]==='"'?oc:nc):a===oc||a===nc?a=xt:a===ec||a===tc?a=Un:(a=xt,r=void 0);let g=a===xt&&e[i+1].startsWith("/>")?" ":"";s+=a===Un?d+rp:p>=0?(o.push(c),d.slice(0,p)+Us+d.slice(p)+De+g):d+De+(p===-2?i:g)}return[ic(e,s+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},Jn=class e{constructor({strings:t,_$litType$:n},o){let r;this.parts=[];let s=0,a=0,i=t.length-1,d=this.parts,[c,u]=dc(t,n);if(this.el=e.createElement(c,o),Gt.currentNode=this.el.content,n===2||n===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=Gt.nextNode())!==null&&d.length<i;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(Us)){let f=u[a++],g=r.getAttribute(p).split(De),A=/([.?@])?(.*)/.exec(f);d.push({type:1,index:s,name:A[2],strings:g,ctor:A[1]==="."?sr:A[1]==="?"?ar:A[1]==="@"?ir:Zt}),r.removeAttribute(p)}else p.startsWith(De)&&(d.push({type:6,index:s}),r.removeAttribute(p));if(ac.test(r.tagName)){let p=r.textContent.split(De),f=p.length-1;if(f>0){r.textContent=or?or.emptyScript:"";for(let g=0;g<f;g++)r.append(p[g],Xn()),Gt.nextNode(),d.push({type:2,index:++s});r.append(p[f],Xn())}}}else if(r.nodeType===8)if(r.data===Xs)d.push({type:2,index:s});else{let p=-1;for(;(p=r.data.indexOf(De,p+1))!==-1;)d.push({type:7,index:s}),p+=De.length-1}s++}}static createElement(t,n){let o=Ct.createElement("template");return o.innerHTML=t,o}};function Rt(e,t,n=e,o){if(t===H)return t;let r=o!==void 0?n._$Co?.[o]:n._$Cl,s=Tn(t)?void 0:t._$litDirective$;return r?.constructor!==s&&(r?._$AO?.(!1),s===void 0?r=void 0:(r=new s(e),r._$AT(e,n,o)),o!==void 0?(n._$Co??=[])[o]=r:n._$Cl=r),r!==void 0&&(t=Rt(e,r._$AS(e,t.values),r,o)),t}var rr=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:o}=this._$AD,r=(t?.creationScope??Ct).importNode(n,!0);Gt.currentNode=r;let s=Gt.nextNode(),a=0,i=0,d=o[0];for(;d!==void 0;){if(a===d.index){let c;d.type===2?c=new Ot(s,s.nextSibling,this,t):d.type===1?c=new d.ctor(s,d.name,d.strings,this,t):d.type===6&&(c=new dr(s,this,t)),this._$AV.push(c),d=o[++i]}a!==d?.index&&(s=Gt.nextNode(),a++)}return Gt.currentNode=Ct,r}p(t){let n=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,n),n+=o.strings.length-2):o._$AI(t[n])),n++}},Ot=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,o,r){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=o,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=Rt(this,t,n),Tn(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==H&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):sc(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&Tn(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ct.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:o}=t,r=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=Jn.createElement(ic(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===r)this._$AH.p(n);else{let s=new rr(r,this),a=s.u(this.options);s.p(n),this.T(a),this._$AH=s}}_$AC(t){let n=rc.get(t.strings);return n===void 0&&rc.set(t.strings,n=new Jn(t)),n}k(t){Ts(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,o,r=0;for(let s of t)r===n.length?n.push(o=new e(this.O(Xn()),this.O(Xn()),this,this.options)):o=n[r],o._$AI(s),r++;r<n.length&&(this._$AR(o&&o._$AB.nextSibling,r),n.length=r)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let o=Pd(t).nextSibling;Pd(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Zt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,o,r,s){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=n,this._$AM=r,this.options=s,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=h}_$AI(t,n=this,o,r){let s=this.strings,a=!1;if(s===void 0)t=Rt(this,t,n,0),a=!Tn(t)||t!==this._$AH&&t!==H,a&&(this._$AH=t);else{let i=t,d,c;for(t=s[0],d=0;d<s.length-1;d++)c=Rt(this,i[o+d],n,d),c===H&&(c=this._$AH[d]),a||=!Tn(c)||c!==this._$AH[d],c===h?t=h:t!==h&&(t+=(c??"")+s[d+1]),this._$AH[d]=c}a&&!r&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},sr=class extends Zt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},ar=class extends Zt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},ir=class extends Zt{constructor(t,n,o,r,s){super(t,n,o,r,s),this.type=5}_$AI(t,n=this){if((t=Rt(this,t,n,0)??h)===H)return;let o=this._$AH,r=t===h&&o!==h||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,s=t!==h&&(o===h||r);r&&this.element.removeEventListener(this.name,this,o),s&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},dr=class{constructor(t,n,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){Rt(this,t)}},cc={M:Us,P:De,A:Xs,C:1,L:dc,R:rr,D:sc,V:Rt,I:Ot,H:Zt,N:ar,U:ir,B:sr,F:dr},sp=Ls.litHtmlPolyfillSupport;sp?.(Jn,Ot),(Ls.litHtmlVersions??=[]).push("3.3.3");var Ht=(e,t,n)=>{let o=n?.renderBefore??t,r=o._$litPart$;if(r===void 0){let s=n?.renderBefore??null;o._$litPart$=r=new Ot(t.insertBefore(Xn(),s),s,void 0,n??{})}return r._$AI(e),r};var Ks=globalThis,P=class extends Ke{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let n=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Ht(n,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return H}};P._$litElement$=!0,P.finalized=!0,Ks.litElementHydrateSupport?.({LitElement:P});var ap=Ks.litElementPolyfillSupport;ap?.({LitElement:P});(Ks.litElementVersions??=[]).push("4.2.2");var R=e=>(t,n)=>{n!==void 0?n.addInitializer(()=>{customElements.define(e,t)}):customElements.define(e,t)};var ip={attribute:!0,type:String,converter:Ln,reflect:!1,hasChanged:nr},dp=(e=ip,t,n)=>{let{kind:o,metadata:r}=n,s=globalThis.litPropertyMetadata.get(r);if(s===void 0&&globalThis.litPropertyMetadata.set(r,s=new Map),o==="setter"&&((e=Object.create(e)).wrapped=!0),s.set(n.name,e),o==="accessor"){let{name:a}=n;return{set(i){let d=t.get.call(this);t.set.call(this,i),this.requestUpdate(a,d,e,!0,i)},init(i){return i!==void 0&&this.C(a,void 0,e,i),i}}}if(o==="setter"){let{name:a}=n;return function(i){let d=this[a];t.call(this,i),this.requestUpdate(a,d,e,!0,i)}}throw Error("Unsupported decorator location: "+o)};function I(e){return(t,n)=>typeof n=="object"?dp(e,t,n):((o,r,s)=>{let a=r.hasOwnProperty(s);return r.constructor.createProperty(s,o),a?Object.getOwnPropertyDescriptor(r,s):void 0})(e,t,n)}function W(e){return I({...e,state:!0,attribute:!1})}var Vt=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(e,t,n),n);function cr(e,t){return(n,o,r)=>{let s=a=>a.renderRoot?.querySelector(e)??null;if(t){let{get:a,set:i}=typeof o=="object"?n:r??(()=>{let d=Symbol();return{get(){return this[d]},set(c){this[d]=c}}})();return Vt(n,o,{get(){let d=a.call(this);return d===void 0&&(d=s(this),(d!==null||this.hasUpdated)&&i.call(this,d)),d}})}return Vt(n,o,{get(){return s(this)}})}}var Z=E`
  :host {
    --paper: var(--wl-paper, light-dark(#f3eee3, #151413));
    --card: var(--wl-card, light-dark(#fffcf6, #201e1c));
    --ink: var(--wl-ink, light-dark(#241f1a, #efe8dc));
    --muted: var(--wl-muted, light-dark(#6a6054, #aaa093));
    --line: var(--wl-line, light-dark(#ddd3c1, #393530));
    --accent: var(--wl-accent, light-dark(#9b1f24, #f08a80));
    --good: var(--wl-good, light-dark(#2b6a4a, #7fc9a0));
    --warn: var(--wl-warn, light-dark(#855a00, #e8bd5c));
    --bad: var(--wl-bad, light-dark(#ab4409, #f5a065));
    --grave: var(--wl-grave, light-dark(#b0141c, #ff7d75));
    --radius: var(--wl-radius, 8px);
    --display: var(--wl-display-font, "Iowan Old Style", "Palatino Linotype", Palatino, P052, Georgia, serif);
    --edge: color-mix(in srgb, var(--muted) 55%, var(--card));
    --tone: var(--muted);
    display: block;
    color: var(--ink);
    font: 14px/1.45 var(--wl-font, Inter, -apple-system, "Segoe UI", Roboto, Arial, sans-serif);
    overflow-wrap: anywhere;
    text-align: start;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  figure,
  fieldset,
  legend {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h1,
  h2 {
    font: 700 21px/1.2 var(--display);
  }
  h3,
  .eyebrow {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  :is(input, select, textarea):not([type="checkbox"], [type="range"]):focus-visible {
    outline-offset: -1px;
  }
  [tabindex="-1"]:focus-visible {
    outline: none;
  }

  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 34px;
    padding: 4px 12px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    overflow-wrap: break-word;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    border-color: var(--ink);
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
    font-weight: 600;
  }
  button.primary:hover {
    filter: brightness(1.12);
  }
  .quiet,
  .button.quiet {
    padding-inline: 8px;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .quiet:hover,
  .button.quiet:hover {
    border-color: var(--line);
    color: var(--ink);
  }
  input,
  select,
  textarea {
    max-width: 100%;
    min-height: 36px;
    padding: 6px 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    font: inherit;
    accent-color: var(--accent);
  }
  input[type="checkbox"] {
    flex: none;
    width: 18px;
    height: 18px;
    min-height: 0;
    margin: 1px 0;
  }
  summary {
    color: var(--muted);
    font-weight: 500;
    cursor: pointer;
  }
  @media (pointer: coarse) {
    button,
    .button {
      min-height: 42px;
    }
    /* Under 16px, iOS zooms in on a focused field. */
    input,
    select,
    textarea {
      font-size: 16px;
    }
  }

  .icon {
    flex: none;
    width: 16px;
    height: 16px;
    vertical-align: -3px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .end {
    justify-content: flex-end;
  }
  .muted {
    color: var(--muted);
  }
  .small {
    font-size: 12.5px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .empty {
    padding: 28px 16px;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    color: var(--muted);
    text-align: center;
  }
  .tag {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 1px 8px;
    border-radius: 11px;
    background: color-mix(in srgb, var(--tone) 11%, var(--card));
    color: var(--tone);
    font-size: 12px;
    font-weight: 600;
    overflow-wrap: break-word;
  }
  .tag .icon {
    width: 13px;
    height: 13px;
    stroke-width: 2.4;
  }
  .notice {
    padding: 10px 12px;
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 9%, var(--card));
  }
  .plain {
    --tone: var(--muted);
  }
  .good {
    --tone: var(--good);
  }
  .warn {
    --tone: var(--warn);
  }
  .bad {
    --tone: var(--bad);
  }
  .grave {
    --tone: var(--grave);
  }
`;function U(e,t,n){e.dispatchEvent(new CustomEvent(t,{detail:n,bubbles:!0,composed:!0}))}var B=class extends P{static{this.styles=Z}get board(){return this.past??this.mirror}get gm(){return!this.past&&this.mirror.rights.gm}offers(t){return!this.past&&this.mirror.rights.maySend(t)}nameOf(t){return this.board.sheets.get(t)?.name??t}connectedCallback(){super.connectedCallback(),this.requestUpdate("mirror",void 0)}disconnectedCallback(){super.disconnectedCallback(),this.unsubscribe?.()}shouldUpdate(t){return this.mirror?(t.has("mirror")&&this.isConnected&&(this.unsubscribe?.(),this.unsubscribe=this.mirror.subscribe(n=>{this.heard?.(n),this.requestUpdate()})),!0):!1}};b([I({attribute:!1})],B.prototype,"mirror",2),b([I({attribute:!1})],B.prototype,"past",2);var cp={back:"M15 5l-7 7 7 7",book:"M5 4h14v16H5zM9 4v16M12 9h4M12 13h4",check:"M5 13l4 4L19 7",clock:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",close:"M6 6l12 12M18 6L6 18",contrast:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M12 8h7M12 12h9M12 16h7",cross:"M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",die:"M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7z",down:"M12 4v11M7 10l5 5 5-5M4 20h16",drop:"M12 3c4 5 6 8 6 11.5a6 6 0 01-12 0C6 11 8 8 12 3z",exit:"M10 4H5v16h5M10 12h11M17 8l4 4-4 4",hidden:"M3 12c5-8 13-8 18 0-5 8-13 8-18 0zM4 4l16 16",hit:"M13 2L5 14h6l-1 8 9-13h-6z",people:"M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c1-8 13-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",person:"M12 3a4 4 0 100 8 4 4 0 000-8zM4 21c1-9 15-9 16 0",plus:"M12 5v14M5 12h14",pulse:"M2 12h5l3-8 4 16 3-8h5",settings:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",tomb:"M6 21V9a6 6 0 0112 0v12M3 21h18M12 9v7M9.5 11.5h5",undo:"M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4",warning:"M12 3l10 18H2zM12 10v5M12 18v.1"},w=e=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${cp[e]} /></svg>`;var xe={0:{word:"Unknown",icon:"hidden",tone:"plain"},1:{word:"Unhurt",icon:"check",tone:"good"},2:{word:"Hurt",icon:"drop",tone:"warn"},3:{word:"Incapacitated",icon:"down",tone:"bad"},4:{word:"Dying",icon:"pulse",tone:"grave"},5:{word:"Gone",icon:"exit",tone:"plain"},6:{word:"Dead",icon:"tomb",tone:"plain"}};function Kn(e){let t=xe[e];return l`<span class="tag ${t.tone}">${w(t.icon)}${t.word}</span>`}var C=e=>e.charAt(0).toUpperCase()+e.slice(1),Dn=e=>e.length===2?e.toUpperCase():C(e.replace(/ ids?$/,"")),lr=e=>`${e<0?"\u2212":"+"}${Math.abs(e)}`;function ur(e,t){let n=G(e.dueAt)-G(t.clock);return e.waiting?"waiting for a roll":n>0?`in ${q(n).split(" ").slice(0,4).join(" ")}`:"now"}var $e=e=>e.events.filter(({fact:t})=>t.case!=="timePassed");function kt({sentence:e,clock:t}){let n=`${ne(G(t))}. `;return e.startsWith(n)?e.slice(n.length):e}function Ds(e,t){let n=[...e.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-")??"unnamed"].slice(0,60).join(""),o=n;for(let r=2;t.has(o);r++)o=`${n}-${r}`;return o}var mr=e=>e.replace(/`(.*?)`/g,(t,n)=>`\u201C${n.replace(/_id$/,"").replaceAll("_"," ")}\u201D`).replace(/ Required\.$| An update changes only those that it names\./g,"");var lp=8e3,et=class extends P{constructor(){super(...arguments);this.lines=[];this.failed=!1}show(n,o=!1){[this.lines,this.failed]=[n,o],clearTimeout(this.timer),o||(this.timer=setTimeout(()=>this.lines=[],lp))}updated(){let n=this.renderRoot.querySelector("[popover]");n?.togglePopover(!1),n?.togglePopover(!0)}render(){let n=l`<div popover="manual">
      <div class="lines">
        ${this.lines.map(o=>l`<p>${this.failed?w("warning"):h} ${o}</p>`)}
      </div>
      <button class="quiet" aria-label="Dismiss" @click=${()=>this.lines=[]}>${w("close")}</button>
    </div>`;return l`<div role="status">${this.lines.length?n:h}</div>`}};et.styles=[Z,E`
      [popover] {
        inset: auto 0 var(--wl-toast-bottom, 16px);
        display: flex;
        align-items: start;
        gap: 10px;
        max-width: min(560px, 100vw - 16px);
        padding: 6px 6px 6px 14px;
        border: 0;
        border-radius: var(--radius);
        background: var(--ink);
        pointer-events: none;
        color: var(--card);
        box-shadow: 0 8px 30px #0005;
      }
      .lines {
        padding-block: 7px;
      }
      button.quiet,
      button.quiet:hover {
        color: inherit;
        pointer-events: auto;
      }
    `],b([W()],et.prototype,"lines",2),b([W()],et.prototype,"failed",2),et=b([R("wl-toast")],et);var lc=()=>document.querySelector("wl-toast")??document.body.appendChild(new et),ie=e=>C(e instanceof Error?e.message:String(e)),$n=(...e)=>lc().show(e),ue=e=>lc().show([ie(e)],!0);var we=class extends B{constructor(){super(...arguments);this.answers=[];this.failure="";this.busy=!1;this.requestId=""}willUpdate(n){n.has("command")&&(this.requestId=_t(),this.send([]))}async send(n){if(this.busy)return;this.busy=!0;let o=Dd(this.command,n);o.kind.value.requestId||=this.requestId;try{U(this,"wl-done",await this.mirror.send(o))}catch(r){let s=Kd(r);this.failure=s?"":ie(r),s&&([this.needed,this.answers]=[s,n]),await this.updateComplete,s&&this.input?.form?.reset(),this.input?.select()}finally{this.busy=!1}}submit(n){n.preventDefault(),this.send([...this.answers,this.input.valueAsNumber])}render(){let n=()=>this.answers.length?this.send(this.answers.slice(0,-1)):U(this,"wl-back");return l`<form class="stack" @submit=${this.submit}>
      ${this.needed?this.ask(this.needed):h}
      ${this.failure?l`<p class="notice grave" role="alert">${this.failure}</p>`:h}
      <div class="row">
        <span class="grow muted"
          >${this.answers.length?`So far: ${this.answers.join(", ")}`:h}</span
        >
        <button type="button" @click=${n}>Back</button>
        <button class="primary" ?disabled=${!this.needed}>Enter die</button>
      </div>
    </form>`}ask({die:n,lowest:o,highest:r,purpose:s,characterId:a,outcomes:i}){return l`<div class="ask">
        <span class="die">${n}</span>
        <label aria-live="polite">
          <p><b>${C(s)}</b>${a?l`, for ${this.nameOf(a)}`:h}</p>
          <input
            type="number"
            required
            min="0"
            max="1000000"
            inputmode="numeric"
            aria-label="Face of the ${n}"
          />
          <span class="muted">${o} to ${r}</span>
        </label>
      </div>
      ${this.gm&&i.length?l`<div class="row">
              <span class="muted">Or declare:</span>
              ${i.map(d=>l`<button type="button" @click=${()=>this.send([...this.answers,d])}>${C(d)}</button>`)}
            </div>`:h}`}};we.styles=[Z,E`
      .die {
        display: grid;
        flex: none;
        place-items: center;
        width: 64px;
        height: 70px;
        clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
        background: var(--accent);
        color: var(--card);
        font: 700 19px var(--display);
      }
      .ask {
        display: flex;
        align-items: center;
        gap: 14px;
      }
      input {
        width: 110px;
        margin-right: 4px;
        font-size: 20px;
      }
    `],b([I({attribute:!1})],we.prototype,"command",2),b([W()],we.prototype,"answers",2),b([W()],we.prototype,"needed",2),b([W()],we.prototype,"failure",2),b([cr("input")],we.prototype,"input",2),we=b([R("wl-dice")],we);function re(e,t,n,o={}){let{moment:r,minor:s,...a}=o;return{...M(Fd,{name:e,label:t,kind:n,max:200n,...a}),moment:r,minor:s}}var $=e=>e&&typeof e=="object"&&!Array.isArray(e)?e:{},me=(e,t)=>t.reduce((n,o)=>$(n[o]),e);function be(e,[t,...n],o){if(t===void 0)return $(o);let r={...e},s=n.length?be($(e[t]),n,o):o;return s===void 0?delete r[t]:r[t]=s,r}function Qn(e){if(Array.isArray(e))return e.filter(n=>n!==null).map(Qn);if(e===null||typeof e!="object")return e;let t=Object.entries(e).filter(([,n])=>n!==null);return Object.fromEntries(t.map(([n,o])=>[n,Qn(o)]))}function $s(e,t){return Object.fromEntries(Object.entries(t).filter(([n,o])=>!uc(o,e[n])).map(([n,o])=>[n,Array.isArray(o)?up(e[n]??[],o):o]))}function up(e,t){let n=new Set(t.map(r=>$(r).name));return[...e.map($).filter(({name:r})=>!n.has(r)).map(r=>({...r,value:0})),...t.filter(r=>!e.some(s=>uc(s,r)))]}var uc=(e,t)=>JSON.stringify(e)===JSON.stringify(t);var Ge={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Ve=e=>(...t)=>({_$litDirective$:e,values:t}),Ae=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,o){this._$Ct=t,this._$AM=n,this._$Ci=o}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var mc="important",mp=" !"+mc,pc=Ve(class extends Ae{constructor(e){if(super(e),e.type!==Ge.ATTRIBUTE||e.name!=="style"||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((t,n)=>{let o=e[n];return o==null?t:t+`${n=n.includes("-")?n:n.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${o};`},"")}update(e,[t]){let{style:n}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let o of this.ft)t[o]==null&&(this.ft.delete(o),o.includes("-")?n.removeProperty(o):n[o]=null);for(let o in t){let r=t[o];if(r!=null){this.ft.add(o);let s=typeof r=="string"&&r.endsWith(mp);o.includes("-")||s?n.setProperty(o,s?r.slice(0,-11):r,s?mc:""):n[o]=r}}return H}});var zt=.001;function ke(e,t=!0){return t&&(e===0||e===1)?`${e*100}%`:e<zt?"<0.1%":e>1-zt?">99.9%":`${(e*100).toFixed(1)}%`}var Pt=({statuses:e},t)=>e.find(n=>n.status===t)?.probability??0,tt=e=>ke(1-Pt(e,6),e.exact),_n=({exact:e,margin:t})=>e?"Exact":`Sampled, within ${ke(Math.max(t,zt))}`;function qt({name:e,location:t}){return C(e.toLowerCase().includes(t.toLowerCase())?e:`${e} (${t})`)}function pr({injuryId:e,probability:t,levels:n}){let o=n.map(({level:a,probability:i})=>[i,a?`level\xA0${a}`:""]),r=e?[[1-t,"gone"],...o]:o,s=r.filter(([a])=>a>=zt);return(s.length?s:r).map(([a,i])=>`${ke(a)} ${i}`.trim())}function jn({statuses:e,exact:t},n=!1){let o=e.map(({status:r,probability:s})=>({probability:s,look:`${xe[r].tone} ${r===6?"dead":""}`,words:`${xe[r].word} ${ke(s,t)}`}));return l`<div>
    <div class="bar" role="img" aria-label=${o.map(({words:r})=>r).join(", ")}>
      ${o.map(({probability:r,look:s,words:a})=>l`<i class=${s} title=${a} style=${pc({flexGrow:r*1e3})}></i>`)}
    </div>
    ${n?h:l`<p class="row key small" aria-hidden="true">
            ${o.map(({look:r,words:s})=>l`<span><i class=${r}></i> ${s}</span>`)}
          </p>`}
  </div>`}var gr=E`
  .bar {
    display: flex;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
  }
  .bar i,
  .key i {
    background: var(--tone);
    forced-color-adjust: none;
  }
  i.dead {
    background: repeating-linear-gradient(135deg, var(--muted) 0 2px, var(--line) 2px 4px);
  }
  .key {
    gap: 0 12px;
    margin-top: 4px;
  }
  .key i {
    display: inline-block;
    width: 8px;
    height: 8px;
    border-radius: 4px;
  }
  .figure {
    font: 700 22px/1.15 var(--display);
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  [aria-busy="true"] {
    opacity: 0.5;
    transition: opacity 0.1s 0.2s;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 5px 8px 5px 0;
    border-top: 1px solid var(--line);
    text-align: start;
    vertical-align: baseline;
    overflow-wrap: break-word;
  }
  thead :is(th, td) {
    border: 0;
  }
  tbody th {
    font-weight: 500;
  }
`;var pp=150,nt=class{constructor(t){this.host=t;this.stale=!1;this.asked="";t.addController(this)}ask(t,n,o=[]){let{campaignId:r,campaign:s,client:a}=t,i=n.map(p=>wo(D,p)),d=JSON.stringify([s.hash,o,i]);if(d===this.asked)return this;this.asking?.abort();let{signal:c}=this.asking=new AbortController;[this.asked,this.stale]=[d,!0];let u=(p,f)=>{c.aborted||([this.reply,this.error,this.stale]=[p,f,!1],this.host.requestUpdate())};return setTimeout(()=>{c.aborted||a.query.forecast({campaignId:r,characterIds:o,plan:n},{signal:c}).then(u,p=>u(void 0,te.from(p)))},pp),this}forget(){this.asking?.abort(),[this.asked,this.reply,this.error,this.stale]=["",void 0,void 0,!1]}hostDisconnected(){this.forget()}get refusedStep(){let t=this.error?.metadata.field?.match(/^plan\[(\d+)]/)?.[1];return t?Number(t)+1:void 0}get trouble(){let{message:t="",metadata:n}=this.error??{};return`${C(t.replace(`${n?.field}: `,"").replace(/\.$/,""))}.`}};var{TEXT:en,NUMBER:fc,FLAG:br,DURATION:gc}=Te,hr=re("name","name",en,{required:!0}),bc=re("note","note",en,{max:2000n,minor:!0,help:"Kept in the chronicle."}),js=re("playersMayTypeFaces","players may type real dice",br,{help:"Otherwise the server rolls for them."}),hc=re("group","group",en,{minor:!0,help:"A label to filter the board by."}),Qs=re("askForRolls","ask for their rolls",br,{help:"Their checks wait for a person. Otherwise the server rolls them."}),gp=re("concealed","concealed",br,{help:"Only GMs know of them until you reveal them."}),hp=re("characterId","id",en,{max:128n,minor:!0,help:"Left out: made from the name."}),fp=re("reason","reason",en,{max:2000n,required:!0,help:"Why, for the record."}),bp=[re("by","forward by",gc,{oneof:"how_far",required:!0}),re("to","until",gc,{oneof:"how_far",required:!0,moment:!0})],_s=re("rollWaiting","roll for everyone",br,{help:"The server rolls the checks that would wait for a person."}),fr=e=>({...e,required:!1,minor:!0}),Ap=e=>({...e,fields:e.fields.map(t=>t.kind===fc&&!t.required?fr(t):t)}),yp=[js,Qs,_s].map(({name:e})=>e);function Ac(e,t,n){let o=Ep(e,t,n);return n.rollsDice?o:{...o,own:o.own?.filter(({name:r})=>!yp.includes(r))}}function Ep(e,t,n){let o=s=>({path:[n.name],fields:s}),r=(s,a)=>{let i=s.find(({name:c})=>c in $(t[n.name]));if(!i)return{heading:a,verb:"Record",game:o(s)};let d={path:[n.name,i.name],fields:i.fields};return{heading:C(i.label),verb:C(i.label),help:i.help,game:d,table:i.table}};switch(e){case"recordHit":return{heading:"Record a hit",verb:"Record hit",game:o(n.hit),targets:"many",play:!0};case"treat":{let s=n.treatment.map(a=>({...a,minor:[en,fc].includes(a.kind)&&!(a.name in $(t[n.name]))}));return{heading:"Treat",verb:"Treat",game:o(s),targets:"one",play:!0}}case"recordRoll":return t.checkId?{heading:"Answer the check",verb:"Roll",game:{...o(n.roll.map(fr)),optional:!0},play:!0}:{heading:"Make a roll",verb:"Roll",game:o(n.roll),targets:"one",play:!0};case"act":{let s=r(n.moves,"Make a move");return{...s,targets:s.table?void 0:"many",play:!0}}case"advanceTime":return n.name in t?{...r(n.steps.map(Ap),"Take a step"),own:[fr(_s)],play:!0}:{heading:"Move the clock",verb:"Move the clock",own:[...bp,_s],play:!0};case"correct":return{heading:"Correct",verb:"Correct",own:[fp],game:o(n.correction),targets:"one"};case"addCharacter":{let s=n.character.map(a=>({...a,minor:a.addingOnly}));return{heading:"Add a character",verb:"Add",own:[hr,Qs,fr(gp),hc,hp],game:o(s)}}case"updateCharacter":{let s=o(n.character.filter(({addingOnly:a})=>!a));return{heading:"Edit",verb:"Save",own:[hr,Qs,hc],game:s,editing:!0}}case"updateCampaign":return{heading:"Campaign settings",verb:"Save",own:[hr,js],game:o(n.settings),editing:!0};default:throw new TypeError(`The command ${e} has no form. Send it with perform().`)}}var ot=class{constructor(t,n,o){this.mirror=t;this.requestId=_t();let r=M(D,n);this.taken=t.sheets,this.kind=r.kind.case;let s=$($(de(D,r))[this.kind]);this.layout=Ac(this.kind,s,t.ruleset),this.targets=o??(s.characterId?[s.characterId]:[]),this.request=this.initial=this.withOwnActor(s)}get command(){let{requestId:t=this.requestId,note:n="",...o}=this.filled,{targets:r,kind:s}=this,a=d=>({[s]:{...o,characterId:d}});if(this.layout.targets&&r.length>1)return he(D,{batch:{requestId:t,note:n,commands:r.map(a)}});let i=this.characterId(o);return he(D,{[s]:{...o,requestId:t,note:n,...i&&{characterId:i}}})}takes({kind:t}){return t!==9||this.targets.length<2}characterId({characterId:t,name:n}){return this.kind!=="addCharacter"?this.targets[0]:t??Ds(n??"",this.taken)}get filled(){let{game:t,editing:n}=this.layout,o=$(Qn(this.request));if(!t)return o;let s=t.fields.filter(i=>!this.takes(i)).reduce((i,{name:d})=>be(i,[d]),me(o,t.path));if(t.optional&&!Object.keys(s).length)return be(o,t.path);if(!n)return be(o,t.path,s);let a=$s(me(this.initial,t.path),s);return be($s(this.initial,o),t.path,Object.keys(a).length?a:void 0)}withOwnActor(t){let{game:n}=this.layout,o=n?.fields.find(({kind:i,repeated:d})=>i===8&&!d),r=[...this.mirror.sheets.keys()].filter(i=>this.mirror.rights.owns(i)),s=r.find(i=>!this.targets.includes(i))??(this.kind==="treat"?r[0]:void 0);return n&&o&&!(o.name in me(t,n.path))&&s?be(t,[...n.path,o.name],s):t}};var Os=e=>Object.create(e,{caller:{value:{...e.caller,role:3}}});function Ar(e,t){let n={seconds:BigInt(G(e.campaign.clock)+t)};return M(D,{kind:{case:"advanceTime",value:{span:{case:"to",value:n}}}})}function yc(e,t){let{name:n,treatment:o,steps:r,moves:s,runsOnClock:a}=e,i=(c,u)=>[c,he(D,u)],d=i("wait",{advanceTime:{by:"21600s"}});return[...o.length?[i("treat",{treat:{characterId:t}})]:[],...a?[d]:[],i("hit",{recordHit:{characterId:t}}),...r.map(({name:c,label:u})=>i(u,{advanceTime:{[n]:{[c]:{}}}})),...s.map(({name:c,label:u,table:p})=>i(u,{act:{...!p&&{characterId:t},[n]:{[c]:{}}}})),...a?[]:[d]]}function Ec(e,t,n){if(t.kind.case==="advanceTime"){let f=t.kind.value.span;if(f.case==="by")return[`Wait ${q(G(f.value))}`,""];if(f.case==="to")return[`Wait until ${ne(G(f.value))}`,""]}let{kind:o,layout:r,initial:s,targets:a}=new ot(e,t),i=e.sheets.get(a[0]??n),d=(f,g)=>{switch(f.kind){case 6:return c(f.fields,g)||f.label;case 3:return g?f.label:`no ${f.label}`;case 4:return`${f.label}: ${f.choices.find(({name:A})=>A===g)?.label}`;case 5:return`${f.label}: ${q(parseInt(g))}`;case 9:{let A=i?.injuries.find(({injuryId:y})=>y===g);return A?qt(A):`injury ${g}`}case 7:case 8:return`${f.label}: ${e.sheets.get(g)?.name??g}`;default:return`${f.label}: ${g}`}},c=(f,g)=>f.flatMap(A=>[g[A.name]??[]].flat().map(y=>d(A,y))).join(" \xB7 "),u=o==="recordHit"?"Hit":r.heading;return[i&&i.characterId!==n?`${u}: ${i.name}`:u,r.game?c(r.game.fields,me(s,r.game.path)):""]}var Sc=3*86400,vc=12,Hs=l`<p class="muted">They show here once the form is filled in.</p>`,Bt=class extends B{constructor(){super(...arguments);this.atOnce=new nt(this);this.later=new nt(this);this.without=new nt(this)}render(){let{kind:n}=this.command;return n.case==="treat"?this.framed(n.value.characterId?this.treatment(n.value.characterId):Hs):n.case==="advanceTime"&&["by","to"].includes(n.value.span.case??"")?this.framed(this.jump()):h}framed(n){let{error:o,trouble:r,stale:s}=this.atOnce,a=o?.reason==="INVALID_FIELD"?Hs:l`<p class="muted">${o?r:"\u2026"}</p>`;return l`<section class="notice stack" aria-label="The odds" aria-live="polite" aria-busy=${s}>
      <h3>The odds</h3>
      ${n||a}
    </section>`}treatment(n){let{mirror:o,command:r}=this,s=me($(de(D,r)),["treat",o.ruleset.name]);if(o.ruleset.treatment.some(({name:i,required:d})=>d&&!(i in s)))return Hs;let a=this.atOnce.ask(o,[r],[n]).reply?.forecasts[0];if(a)return l`<div class="row figures">
        ${a.injuries.map(i=>this.change(n,i))}
        ${o.ruleset.runsOnClock?this.outlook(n):h}
      </div>
      ${jn(a)} ${a.exact?h:l`<p class="small muted">${_n(a)}</p>`}`}change(n,o){let{injuryId:r,probability:s,treatedProbability:a,levels:i}=o,d=this.mirror.sheets.get(n)?.injuries.find(f=>f.injuryId===r),c=i.find(({level:f})=>f===d?.level)?.probability===1;if(c&&a===Number(d?.treated))return h;let[u,p]=d?[1-s+a,s<1?"treated or gone":"treated"]:[s,"sets in"];return l`<div>
      <p><span class="figure">${ke(u)}</span> ${p}</p>
      <p class="small muted">${qt(o)}${c?"":`: ${pr(o).join(", ")}`}</p>
    </div>`}outlook(n){let{mirror:o,command:r}=this,s=Ar(o,Sc),a=this.later.ask(o,[r,s],[n]).reply?.forecasts[0],i=this.without.ask(o,[s],[n]).reply?.forecasts[0];return l`<div aria-busy=${this.later.stale}>
      <p><span class="figure">${a?tt(a):"\u2026"}</span> alive in ${q(Sc)}</p>
      <p class="small muted">
        If no more care follows. With none at all: ${i?tt(i):"\u2026"}
      </p>
    </div>`}jump(){let n=this.atOnce.ask(this.mirror,[this.command]).reply?.forecasts;if(!n)return;let o=i=>Pt(i,6),r=n.filter(i=>Pt(i,this.mirror.sheets.get(i.characterId)?.status??1)<1).sort((i,d)=>o(d)-o(i));if(!r.length)return l`<p class="muted">No one's status can change in that time.</p>`;let s=i=>l`<tr title=${_n(i)}>
        <th scope="row"><bdi>${i.name}</bdi></th>
        <td>${jn(i,!0)}</td>
        <td>${tt(i)} alive${i.exact?"":" (sampled)"}</td>
      </tr>`,a=r.length-vc;return l`<table>
        <tbody>
          ${r.slice(0,vc).map(s)}
        </tbody>
      </table>
      ${a>0?l`<p class="small muted">And ${a} more, at no greater risk.</p>`:h}`}};Bt.styles=[Z,gr,E`
      :host {
        display: contents;
      }
      section.stack {
        gap: 8px;
        /* So that the form's buttons stay put when the odds come in. */
        min-height: 150px;
      }
      .figures {
        align-items: start;
        gap: 8px 28px;
      }
      .figures > div {
        flex: 1 1 180px;
      }
      td:nth-child(2) {
        width: 40%;
        vertical-align: middle;
      }
    `],b([I({attribute:!1})],Bt.prototype,"command",2),Bt=b([R("wl-odds")],Bt);var{I:Sp}=cc,Ic=e=>e;var Gc=e=>e.strings===void 0,xc=()=>document.createComment(""),tn=(e,t,n)=>{let o=e._$AA.parentNode,r=t===void 0?e._$AB:t._$AA;if(n===void 0){let s=o.insertBefore(xc(),r),a=o.insertBefore(xc(),r);n=new Sp(s,a,e,e.options)}else{let s=n._$AB.nextSibling,a=n._$AM,i=a!==e;if(i){let d;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(d=e._$AU)!==a._$AU&&n._$AP(d)}if(s!==r||i){let d=n._$AA;for(;d!==s;){let c=Ic(d).nextSibling;Ic(o).insertBefore(d,r),d=c}}}return n},rt=(e,t,n=e)=>(e._$AI(t,n),e),vp={},nn=(e,t=vp)=>e._$AH=t,Cc=e=>e._$AH,yr=e=>{e._$AR(),e._$AA.remove()};var Rc=Ve(class extends Ae{constructor(){super(...arguments),this.key=h}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(nn(e),this.key=t),n}});var Ce=Ve(class extends Ae{constructor(e){if(super(e),e.type!==Ge.PROPERTY&&e.type!==Ge.ATTRIBUTE&&e.type!==Ge.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Gc(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===H||t===h)return t;let n=e.element,o=e.name;if(e.type===Ge.PROPERTY){if(t===n[o])return H}else if(e.type===Ge.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(o))return H}else if(e.type===Ge.ATTRIBUTE&&n.getAttribute(o)===t+"")return H;return nn(e),t}});var zs=86400,st=class extends P{constructor(){super(...arguments);this.label="";this.moment=!1;this.required=!1}createRenderRoot(){return this}get inputs(){return[...this.querySelectorAll("input, select")]}updated(n){if(this.value===this.typed&&!n.has("moment"))return;let[o,r]=this.inputs,s=parseInt((this.typed=this.value)??"");if(Number.isNaN(s))[o.value,r.value]=["",this.moment?"00:00":"3600"];else if(this.moment)[o.valueAsNumber,r.valueAsNumber]=[Math.floor(s/zs)+1,(s%zs-s%60)*1e3];else{let[,a]=Po.find(([,i])=>s%i===0);[o.valueAsNumber,r.value]=[s/a,String(a)]}}read(){let[{valueAsNumber:n},o]=this.inputs,r=this.moment?(n-1)*zs+(o.valueAsNumber||0)/1e3:n*Number(o.value);this.value=this.typed=Number.isNaN(r)?void 0:`${Math.round(r)}s`,this.dispatchEvent(new Event("change"))}render(){return l`<div class="row" @input=${this.read}>
      ${this.moment?l`Day
              <input type="number" min="1" aria-label="${this.label}: day" ?required=${this.required} /> at
              <input type="time" aria-label="${this.label}: time" />`:l`<input
                type="number"
                min="0"
                step="any"
                aria-label=${this.label}
                ?required=${this.required}
              />
              <select aria-label="${this.label}: unit">
                ${Po.map(([n,o])=>l`<option value=${o}>${n}s</option>`)}
              </select>`}
    </div>`}};b([I()],st.prototype,"value",2),b([I()],st.prototype,"label",2),b([I({type:Boolean})],st.prototype,"moment",2),b([I({type:Boolean})],st.prototype,"required",2),st=b([R("wl-duration")],st);function Ps(e,{mirror:t,characterId:n}){switch(e.kind){case 4:return e.choices.map(({name:o,label:r,help:s})=>({value:o,label:C(r),help:s}));case 9:return(t?.sheets.get(n??"")?.injuries??[]).map(({injuryId:o,name:r,location:s})=>({value:o,label:C(s&&!r.includes(s)?`${r} (${s})`:r)}));case 7:case 8:return[...t?.sheets.values()??[]].filter(o=>o.status!==6).filter(o=>e.kind===7||t.rights.actsAs(o.characterId)).map(o=>({value:o.characterId,label:o.name})).sort((o,r)=>o.label.localeCompare(r.label));default:return}}function Zc({name:e},{mirror:t}){let n=[...t?.sheets.values()??[]].map(({group:o,profile:r})=>({group:o,...r?.ruleset.value})[e]);return[...new Set(n.filter(o=>typeof o=="string"))].filter(Boolean).sort()}var wc=12,Vc=e=>e.target.value;function kc({id:e,required:t},n,o,r,s){return l`<label class="chip ${o.value?"":"none"}" title=${o.help||h}>
    <input
      type=${n}
      name=${e}
      ?required=${t&&n==="radio"}
      .checked=${Ce(r)}
      @change=${s}
    />
    <span>${o.label}</span>
  </label>`}function on(e,t,n){let o={value:"",label:e.none??"Leave out"};return e.options.length>wc?l`<select
      aria-label=${e.label}
      ?required=${e.required}
      @change=${r=>n(Vc(r)||void 0)}
    >
      ${[e.required?{value:"",label:"Choose\u2026"}:o,...e.options].map(({value:r,label:s})=>l`<option value=${r} .selected=${Ce(r===(t??""))}>${s}</option>`)}
    </select>`:l`<div class="row">
    ${[...e.options,...e.required?[]:[o]].map(r=>kc(e,"radio",r,r.value===(t??""),()=>n(r.value||void 0)))}
  </div>`}function Bc(e,t,n){let o=e.options.length<=wc,r=a=>n(t.includes(a)?t.filter(i=>i!==a):[...t,a]),s=e.options.filter(({value:a})=>!t.includes(a));return l`<div class="row">
    ${e.options.filter(({value:a})=>o||t.includes(a)).map(a=>kc(e,"checkbox",a,t.includes(a.value),()=>r(a.value)))}
    ${o?h:l`<select
            aria-label="Add to ${e.label}"
            .value=${Ce("")}
            @change=${a=>r(Vc(a))}
          >
            <option value="">Add…</option>
            ${s.map(({value:a,label:i})=>l`<option value=${a}>${i}</option>`)}
          </select>`}
  </div>`}function Nt(e,t,n,o){let r=e.filter(s=>o.mirror?.rights.mayFill(s)??!0);return r.map(s=>{let a=`${o.id??""}.${s.name}`;if(!s.oneof)return xp(s,t[s.name],d=>n(be(t,[s.name],d)),{...o,id:a});let i=r.filter(({oneof:d})=>d===s.oneof);return i[0]===s?Ip(i,t,n,{...o,id:a}):h})}function Ip(e,t,n,o){let r=e.find(({name:p})=>p in t),s=r?be(t,[r.name]):t,a=C(e[0].oneof.replaceAll("_"," ")),i=e.map(({name:p,label:f,help:g})=>({value:p,label:C(f),help:g})),d=!o.lenient&&(e[0].oneof==="kind"||e[0].required),c=(p,f)=>n({...s,[p.name]:f??qs(p)}),u=p=>p?c(e.find(f=>f.name===p)):n(s);return l`<fieldset class="field wide">
    <legend>${a}</legend>
    ${on({id:`${o.id}:oneof`,label:a,options:i,required:d},r?.name,u)}
    ${r&&r.kind!==3?Rc(r,ea({...r,required:!0},t[r.name],p=>c(r,p),o)):h}
    ${Er(r,o)}
  </fieldset>`}function qs({kind:e}){return e===6?{}:e===3?!0:null}function Er(e,{editing:t}){let n=mr(e?.help??"");return n?l`<p class="help">${t?n.replace(/ Left out\b.*?\.(?= |$)/,""):n}</p>`:h}function xp(e,t,n,o){let r=Dn(e.label);if(e.kind===3&&!e.threeWay){let i=d=>n(d.target.checked);return l`<div class="field">
      <label class="flag"
        ><input type="checkbox" .checked=${Ce(t===!0)} @change=${i} />${r}</label
      >
      ${Er(e,o)}
    </div>`}let s=e.repeated?Gp(e,t??[],n,o):ea(e,t,n,o);if(e.kind===6&&!e.repeated&&!e.required)return l`<details class="field wide">
      <summary>${r}</summary>
      ${Er(e,o)}${s}
    </details>`;let a=!e.repeated&&Mc(e);return l`<fieldset class="field ${a?"":"wide"}">
    <legend>${r}${e.required&&!o.lenient?l` <small>required</small>`:h}</legend>
    ${s}${Er(e,o)}
  </fieldset>`}function Mc({kind:e,max:t}){return e===1?t<=200:[2,3,5].includes(e)}function Gp(e,t,n,o){let r=Ps(e,o);return r?.length===0?Wc:r?Bc({id:o.id,label:e.label,options:r},t,n):l`
    ${t.map((s,a)=>{let i=d=>n(t.with(a,d??qs(e)));return l`<div class="item">
        ${ea({...e,required:!0},s,i,{...o,lenient:!1,id:`${o.id}.${a}`})}
        <button
          type="button"
          class="quiet"
          aria-label="Remove from ${e.label}"
          @click=${()=>n(t.toSpliced(a,1))}
        >
          ${w("close")}
        </button>
      </div>`})}
    <button type="button" aria-label="Add to ${e.label}" @click=${()=>n([...t,qs(e)])}>
      ${w("plus")} Add
    </button>
  `}var Wc=l`<p class="muted">None to choose from.</p>`,Cp=[{value:"true",label:"Yes"},{value:"false",label:"No"}];function ea(e,t,n,o){let r=e.required&&!o.lenient,s={id:o.id,label:Dn(e.label),required:r,none:o.editing?"No change":void 0},a=t==null||typeof t=="object"?void 0:String(t),i=c=>c.target.value,d=Ps(e,o);if(d)return d.length?on({...s,options:d},a,n):Wc;switch(e.kind){case 6:{let c=$(t),u=f=>n(Object.keys(f).length||e.required?f:void 0),p=o.lenient||!(e.required||Object.keys(c).length);return e.fields.length?l`<div class="fields group">
            ${Nt(e.fields,c,u,{...o,lenient:p})}
          </div>`:l``}case 3:return on({...s,options:Cp},a,c=>n(c?c==="true":void 0));case 5:return l`<wl-duration
        .label=${s.label}
        .moment=${e.moment??!1}
        .required=${r}
        .value=${a}
        @change=${c=>n(c.currentTarget.value)}
      ></wl-duration>`;case 2:return l`<input
        type="number"
        aria-label=${s.label}
        min=${e.min}
        max=${e.max}
        ?required=${r}
        .value=${Ce(a??"")}
        @input=${c=>n(i(c)?Number(i(c)):void 0)}
      />`;default:{let c=Zc(e,o);return Mc(e)?l`<input
              type="text"
              aria-label=${s.label}
              maxlength=${e.max}
              ?required=${r}
              autocomplete="off"
              list=${c.length?`${s.id}:known`:h}
              .value=${Ce(a??"")}
              @input=${u=>n(i(u)||Nc(o))}
            /><datalist id="${s.id}:known">
              ${c.map(u=>l`<option value=${u}></option>`)}
            </datalist>`:l`<textarea
            rows="2"
            aria-label=${s.label}
            maxlength=${e.max}
            ?required=${r}
            .value=${Ce(a??"")}
            @input=${u=>n(i(u)||Nc(o))}
          ></textarea>`}}}var Nc=e=>e.editing?"":void 0,ta={capture:!0,handleEvent(e){for(let t of e.composedPath())t instanceof HTMLDetailsElement&&(t.open=!0)}};var On=E`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr));
    gap: 14px 16px;
  }
  .fields.group {
    width: 100%;
    padding: 4px 0 4px 12px;
    border-left: 2px solid var(--line);
  }
  .field {
    min-width: 0;
    border: 0;
  }
  .field > :not(legend, summary, :first-child) {
    margin-top: 5px;
  }
  .field.wide {
    grid-column: 1 / -1;
  }
  .field > :is(input, textarea, select),
  .item > input {
    display: block;
    width: 100%;
  }
  legend,
  .flag,
  .field > summary {
    color: var(--ink);
    font-weight: 600;
  }
  legend small {
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }
  textarea {
    resize: vertical;
  }
  wl-duration {
    display: block;
  }
  wl-duration input[type="number"] {
    width: 90px;
  }
  details > .fields:not(.group) {
    margin-top: 12px;
  }
  .flag {
    display: flex;
    gap: 8px;
    cursor: pointer;
  }
  .help {
    color: var(--muted);
    font-size: 12px;
    line-height: 1.35;
  }
  .item {
    display: flex;
    align-items: start;
    gap: 4px;
  }
  .chip {
    position: relative;
  }
  .chip input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .chip span {
    display: block;
    padding: 5px 12px;
    border: 1px solid var(--edge);
    border-radius: 16px;
  }
  .chip:hover span {
    border-color: var(--ink);
  }
  .chip :checked + span {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
  .chip.none :checked + span {
    border: 1px dashed var(--ink);
    background: var(--paper);
    color: var(--ink);
  }
  .chip :focus-visible + span {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  @media (pointer: coarse) {
    .chip span {
      padding-block: 9px;
      border-radius: 20px;
    }
  }
  @media (forced-colors: active) {
    .chip :checked + span {
      border: 3px solid Highlight;
    }
  }
  .foot {
    position: sticky;
    bottom: 0;
    gap: 10px;
    margin-bottom: -18px;
    padding: 12px 0 16px;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
`;var Rp=5,na=!1,ye=class extends B{constructor(){super(...arguments);this.planning=!1;this.failure="";this.busy=!1}willUpdate(n){(n.has("command")||n.has("targets"))&&(this.draft=new ot(this.mirror,this.command,this.targets))}firstUpdated(){let n=this.renderRoot.querySelector(".fields :is(input, select, textarea):invalid");requestAnimationFrame(()=>(n??this.renderRoot.querySelector(".primary"))?.focus({preventScroll:!n}))}get offersDice(){let{ruleset:n,rights:o}=this.mirror;return!this.planning&&!!this.draft.layout.play&&n.rollsDice&&o.typesFaces}edit(n){Object.assign(this.draft,n),this.requestUpdate()}async submit(n){if(n.preventDefault(),!this.busy){[this.busy,this.failure]=[!0,""];try{if(this.draft.layout.targets&&!this.draft.targets.length)throw new Error("Choose a character first.");this.planning?U(this,"wl-done",this.draft.command):this.offersDice&&na?this.rolling=this.draft.command:U(this,"wl-done",await this.mirror.send(this.draft.command))}catch(o){this.failure=ie(o)}finally{this.busy=!1}}}render(){let{layout:n}=this.draft,o=l`<wl-dice
      .mirror=${this.mirror}
      .command=${this.rolling}
      @wl-back=${()=>this.rolling=void 0}
    ></wl-dice>`;return l`${this.rolling?o:h}
      <form class="stack" ?hidden=${!!this.rolling} @submit=${this.submit} @invalid=${ta}>
        ${n.help?l`<p class="muted">${mr(n.help)}</p>`:h}
        <div class="fields">${this.targetField()}${this.fields(!1)}</div>
        <details>
          <summary>More options</summary>
          <div class="fields">${this.fields(!0)}</div>
        </details>
        ${this.planning||!this.mirror.ruleset.rollsDice?h:this.previewed()}
        <div class="stack foot">
          ${this.failure?l`<p class="notice grave" role="alert">${this.failure}</p>`:h}
          <div class="row end">
            ${this.offersDice?l`<label class="flag grow">
                    <input
                      type="checkbox"
                      .checked=${na}
                      @change=${r=>na=r.target.checked}
                    />
                    Real dice
                  </label>`:h}
            <button type="button" @click=${()=>U(this,"wl-cancel")}>Cancel</button>
            <button class="primary" aria-busy=${this.busy}>
              ${this.busy?"Sending\u2026":this.planning?"Add to the plan":n.verb}
            </button>
          </div>
        </div>
      </form>`}previewed(){let n;try{n=this.draft.command}catch{return h}return l`<wl-odds .mirror=${this.mirror} .command=${n}></wl-odds>`}targetField(){let{layout:n,targets:o,initial:r}=this.draft,s=n.targets==="many"&&this.gm;if(!n.targets||r.characterId&&!s)return h;let a=re("who",s?"who (one or several)":"who",7,{repeated:s,required:!s}),i=({who:d=[]})=>this.edit({targets:[d].flat()});return Nt([a],{who:s?o:o[0]??null},i,{mirror:this.mirror})}fields(n){let{layout:o,request:r,initial:s,targets:a}=this.draft,{own:i=[],game:d={path:[],fields:[]},editing:c}=o,u={mirror:this.mirror,characterId:a[0],editing:c},p=d.fields.filter(y=>this.mirror.rights.mayFill(y)&&this.draft.takes(y)),f=(y,x)=>y.required||!(y.minor??(o.play&&x>=Rp&&!(y.name in me(s,d.path)))),g=p.filter(f),A=y=>g.some(x=>x===y||y.oneof&&y.oneof===x.oneof);return[Nt(i.filter(y=>!!y.minor===n),r,y=>this.edit({request:y}),u),Nt(p.filter(y=>A(y)!==n),me(r,d.path),y=>this.edit({request:be(r,d.path,y)}),{...u,id:"game",lenient:c}),n?Nt([bc],r,y=>this.edit({request:y}),u):h]}};ye.styles=[Z,On],b([I({attribute:!1})],ye.prototype,"command",2),b([I({attribute:!1})],ye.prototype,"targets",2),b([I({type:Boolean})],ye.prototype,"planning",2),b([W()],ye.prototype,"failure",2),b([W()],ye.prototype,"busy",2),b([W()],ye.prototype,"rolling",2),ye=b([R("wl-command")],ye);var at=class extends P{constructor(){super(...arguments);this.heading=""}firstUpdated(){this.dialog.showModal()}render(){let n=()=>this.dialog.close();return l`<dialog
      aria-labelledby="heading"
      @keydown=${r=>r.stopPropagation()}
      @wl-done=${n}
      @wl-cancel=${n}
      @close=${()=>this.dispatchEvent(new Event("close"))}
    >
      <header>
        <h2 id="heading" class="grow">${this.heading}</h2>
        <button class="quiet" aria-label="Close" @click=${n}>${w("close")}</button>
      </header>
      <slot></slot>
    </dialog>`}};at.styles=[Z,E`
      dialog {
        width: min(600px, 100vw - 16px);
        max-width: none;
        max-height: calc(100dvh - 16px);
        padding: 0;
        border: 1px solid var(--line);
        border-top: 4px solid var(--accent);
        border-radius: var(--radius);
        background: var(--card);
        color: inherit;
        box-shadow: 0 24px 70px #0006;
        scroll-padding-block: 16px 110px;
        overscroll-behavior: contain;
      }
      dialog::backdrop {
        background: #14100c99;
      }
      header {
        display: flex;
        align-items: center;
        padding: 14px 12px 8px 18px;
      }
      slot {
        display: block;
        padding: 4px 18px 18px;
      }
    `],b([I()],at.prototype,"heading",2),b([cr("dialog")],at.prototype,"dialog",2),at=b([R("wl-dialog")],at);function Be(e,t){let n=Object.assign(new at,{heading:e});return Ht(t,n),document.body.append(n),new Promise(o=>{let r;n.addEventListener("wl-done",s=>r=s.detail),n.addEventListener("close",()=>{n.remove(),o(r)})})}var rn=class extends P{constructor(){super(...arguments);this.yes=""}render(){return l`<div class="stack">
      <slot></slot>
      <div class="row end">
        <button @click=${()=>U(this,"wl-cancel")}>Cancel</button>
        <button class="primary" @click=${()=>U(this,"wl-done",!0)}>${this.yes}</button>
      </div>
    </div>`}};rn.styles=Z,b([I()],rn.prototype,"yes",2),rn=b([R("wl-confirm")],rn);async function Hn(e,t,n){return!!await Be(e,l`<wl-confirm .yes=${n}><div>${t}</div></wl-confirm>`)}var Y=(e,t={})=>he(D,{[e]:t});async function oe(e,t,n){let{layout:o,initial:r}=new ot(e,t),a=(o.targets!=="many"||!e.rights.gm)&&e.sheets.get(r.characterId)?.name,i=l`<wl-command .mirror=${e} .command=${t} .targets=${n}></wl-command>`;return Sr(await Be(a?`${o.heading}: ${a}`:o.heading,i))}async function oa(e,t){let n=r=>U(r.target,"wl-cancel"),o=l`<wl-dice
    .mirror=${e}
    .command=${M(D,t)}
    @wl-back=${n}
  ></wl-dice>`;return Sr(await Be("Real dice",o))}async function Ne(e,t){try{return Sr(await e.send(t))}catch(n){ue(n)}}async function sn(e,t){let n=e.campaign.position;try{return Sr(await e.send({kind:{case:"undo",value:{position:t}}}))}catch(o){if(!fe(o,"UNDO_BLOCKED"))return void ue(o);let r=o.metadata.positions?.match(/\d+/g)??[],s=`Later play rests on it, and would be undone too: ${r.length===1?"entry":"entries"} ${r.join(", ")}. You can redo it all afterwards.`;return await Hn(`Undo ${t?`entry ${t}`:"this"}?`,s,"Undo them all")?Ne(e,{kind:{case:"undo",value:{position:t,cascade:!0,expectedPosition:n}}}):void 0}}function Sr(e){if(!e)return;let t=e.entry?$e(e.entry).map(kt):["Nothing needed doing."];return $n(...t.length>3?[...t.slice(0,2),`And ${z(t.length-2,"more event")}, in the chronicle.`]:t),e}var Yc=(e,t,n)=>{let o=new Map;for(let r=t;r<=n;r++)o.set(e[r],r);return o},an=Ve(class extends Ae{constructor(e){if(super(e),e.type!==Ge.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let o;n===void 0?n=t:t!==void 0&&(o=t);let r=[],s=[],a=0;for(let i of e)r[a]=o?o(i,a):a,s[a]=n(i,a),a++;return{values:s,keys:r}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,o]){let r=Cc(e),{values:s,keys:a}=this.dt(t,n,o);if(!Array.isArray(r))return this.ut=a,s;let i=this.ut??=[],d=[],c,u,p=0,f=r.length-1,g=0,A=s.length-1;for(;p<=f&&g<=A;)if(r[p]===null)p++;else if(r[f]===null)f--;else if(i[p]===a[g])d[g]=rt(r[p],s[g]),p++,g++;else if(i[f]===a[A])d[A]=rt(r[f],s[A]),f--,A--;else if(i[p]===a[A])d[A]=rt(r[p],s[A]),tn(e,d[A+1],r[p]),p++,A--;else if(i[f]===a[g])d[g]=rt(r[f],s[g]),tn(e,r[p],r[f]),f--,g++;else if(c===void 0&&(c=Yc(a,g,A),u=Yc(i,p,f)),c.has(i[p]))if(c.has(i[f])){let y=u.get(a[g]),x=y!==void 0?r[y]:null;if(x===null){let se=tn(e,r[p]);rt(se,s[g]),d[g]=se}else d[g]=rt(x,s[g]),tn(e,r[p],x),r[y]=null;g++}else yr(r[f]),f--;else yr(r[p]),p++;for(;g<=A;){let y=tn(e,d[A+1]);rt(y,s[g]),d[g++]=y}for(;p<=f;){let y=r[p++];y!==null&&yr(y)}return this.ut=a,nn(e,d),H}});var Fc=60,Zp=9,Me=class extends B{constructor(){super(...arguments);this.selected="";this.search="";this.group="";this.shown=Fc}render(){let n=Qd(this.board.sheets.values()),o=new Set(n.map(({group:d})=>d)),r=o.size>1?[...o].filter(Boolean).sort():[],s=r.includes(this.group)?this.group:"",a=n.filter(d=>(!s||d.group===s)&&d.name.toLowerCase().includes(this.search.toLowerCase())),i=n.length>=Zp||this.search;return l`<div class="stack">
      <header class="row">
        <h2 class="grow">Party</h2>
        ${this.gm?this.commands():h}
      </header>
      <div class="row" ?hidden=${!i&&!r.length}>
        <input
          type="search"
          aria-label="Find a character"
          placeholder="Find…"
          ?hidden=${!i}
          @input=${d=>this.search=d.target.value}
        />
        <select
          aria-label="Group"
          ?hidden=${!r.length}
          @change=${d=>this.group=d.target.value}
        >
          <option value="">All groups</option>
          ${r.map(d=>l`<option value=${d} .selected=${d===s}>${d}</option>`)}
        </select>
      </div>
      <ul class="stack" aria-label="Party">
        ${an(a.slice(0,this.shown),({characterId:d})=>d,d=>l`<li>${this.card(d)}</li>`)}
      </ul>
      ${a.length?h:l`<p class="empty">${n.length?"No one matches.":"No one is in play yet."}</p>`}
      ${a.length>this.shown?l`<button @click=${()=>this.shown+=Fc}>
              Show more (${z(a.length-this.shown,"other")})
            </button>`:h}
    </div>`}commands(){let n=async()=>{let o=await oe(this.mirror,Y("addCharacter"));o?.sheets[0]&&U(this,"wl-select",o.sheets[0].characterId)};return l`<button
        ?hidden=${!this.board.sheets.size}
        @click=${()=>oe(this.mirror,Y("recordHit"))}
      >
        ${w("hit")} Hit…
      </button>
      <button aria-label="Add a character" class=${this.board.sheets.size?"":"primary"} @click=${n}>
        ${w("plus")} Add
      </button>`}card(n){let{campaign:o}=this.board,r=n.checks.find(({waiting:s})=>s)??n.checks[0];return l`<button
      class="card ${xe[n.status].tone}"
      aria-current=${n.characterId===this.selected}
      @click=${()=>U(this,"wl-select",n.characterId)}
    >
      <span class="row">
        <bdi class="name">${n.name}</bdi>
        ${this.mirror.rights.owns(n.characterId)?l`<span class="tag plain">Yours</span>`:h}
        ${o.concealedCharacterIds.includes(n.characterId)?l`<span class="tag plain">${w("hidden")}Concealed</span>`:h}
        ${Kn(n.status)}
      </span>
      <span class="small muted">${[n.group,C(n.summary)].filter(Boolean).join(" \xB7 ")}</span>
      ${r?l`<span class="due small"
              >${w(r.waiting?"die":"clock")} ${C(r.purpose)}
              <b>${ur(r,o)}</b></span
            >`:h}
    </button>`}};Me.styles=[Z,E`
      .stack,
      ul {
        gap: 8px;
      }
      .card {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        justify-content: stretch;
        gap: 3px;
        width: 100%;
        padding: 10px 12px;
        border-color: var(--line);
        border-left: 4px solid var(--tone);
        font-weight: 400;
        text-align: start;
        overflow-wrap: anywhere;
      }
      .card:hover {
        border-color: var(--tone);
      }
      .card[aria-current="true"] {
        border-color: var(--tone);
        box-shadow:
          0 0 0 1px var(--tone),
          0 4px 14px #0002;
      }
      .name {
        flex: 1 1 auto;
        font: 700 17px/1.25 var(--display);
      }
      .due {
        margin-top: 4px;
        padding-top: 6px;
        border-top: 1px dashed var(--line);
      }
      .due .icon {
        width: 14px;
        height: 14px;
        color: var(--tone);
      }
      input,
      select {
        flex: 1 1 100px;
        min-width: 0;
      }
    `],b([I()],Me.prototype,"selected",2),b([W()],Me.prototype,"search",2),b([W()],Me.prototype,"group",2),b([W()],Me.prototype,"shown",2),Me=b([R("wl-board")],Me);var wp={},Lc=Ve(class extends Ae{constructor(){super(...arguments),this.ot=wp}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,r)=>o===this.ot[r]))return H}else if(this.ot===t)return H;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var Uc=6,Vp={0:"",1:"server dice",2:"seeded dice",3:"real dice",4:"declared"},Xc=E`
  .event {
    margin-top: 4px;
  }
  .at {
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
  }
  .roll {
    gap: 3px 5px;
    margin: 4px 0 6px;
    color: var(--muted);
    font-size: 12px;
  }
  .face {
    min-width: 22px;
    padding: 0 4px;
    border: 1px solid var(--edge);
    border-radius: 5px;
    background: var(--card);
    color: var(--ink);
    font-weight: 600;
    text-align: center;
  }
  .face small {
    margin-right: 3px;
    color: var(--muted);
    font-size: 10px;
    font-weight: 400;
  }
  blockquote {
    margin: 4px 0 0;
    font: italic 15px/1.35 var(--display);
    white-space: pre-wrap;
  }
`;function Tc({actor:e,clock:t},n){let o=e?.role===4?"GM":e?.name;return[n||G(t)?ne(G(t)):"",o].filter(Boolean).join(" \xB7 ")}function Jc(e){let t=$e(e),n=r=>r.map(s=>kp(s,e)),o=t.length>Uc+1?t.splice(Uc):[];return l`${n(t)}
  ${o.length?l`<details>
          <summary>${z(o.length,"more event")}</summary>
          ${n(o)}
        </details>`:h}
  ${e.redacted&&!t.length?l`<p class="event muted">Something concealed happens.</p>`:h}
  ${e.note?l`<blockquote>${e.note}</blockquote>`:h}`}function kp(e,t){let n=G(e.clock)!==G(t.clock);return l`<p class="event">
      ${n?l`<span class="at">${ne(G(e.clock))}</span>`:h} ${kt(e)}
    </p>
    ${e.rolls.map(Bp)}`}function Bp({purpose:e,dice:t,faces:n,outcome:o,source:r}){let s=t.slice(0,n.length).map(({sides:a,fromZero:i,reason:d},c)=>{let u=i&&a===100?"d%":`d${a}`;return l`<span class="face" title=${d||h}><small>${u}</small> ${n[c]}</span>`});return l`<p class="roll row" title=${C(e)}>
    ${s}<b>${C(o)}</b><span>· ${Vp[r]}</span>
  </p>`}var Np=30,Mp=["createCampaign","importCampaign","revealDice","conceal","reveal"],We=class extends B{constructor(){super(...arguments);this.characterId="";this.entries=[];this.nextPageToken="";this.failure="";this.undone=new Map}willUpdate(n){(n.has("mirror")||n.has("characterId")||n.has("past"))&&this.restart()}heard(n){if(!n)return void(this.failure&&this.mirror.connection==="live"&&this.restart());if(!n.entry||n.rereadHistory)return this.restart();let{entry:o}=n;for(let{fact:a}of o.events)if(a.case==="undone"){for(let i of a.value.undone)this.undone.set(i,!0);for(let i of a.value.redone)this.undone.set(i,!1)}let r=!this.characterId||o.events.some(({characterId:a})=>a===this.characterId);if(this.past||!r||o.position<=(this.reading?.toPosition??0n))return;let s=o.events.filter(({characterId:a})=>!this.characterId||[this.characterId,""].includes(a));this.entries=[{...o,events:s},...this.entries]}restart(){this.reading={toPosition:this.board.campaign.position},this.undone=new Map,this.entries=this.entries.filter(({position:n})=>n<=this.reading.toPosition),this.read("")}async read(n){let{reading:o,characterId:r,mirror:s}=this,{toPosition:a}=o,i={campaignId:s.campaignId,characterId:r,toPosition:a,newestFirst:!0,pageSize:Np,pageToken:n};[this.failure,this.nextPageToken]=["",""];try{let d=await s.client.query.listEntries(i);if(o!==this.reading)return;this.entries=[...this.entries.filter(({position:c})=>n||c>a),...d.entries],this.nextPageToken=d.nextPageToken}catch(d){o===this.reading&&(this.failure=ie(d))}}render(){let n=this.entries.filter(o=>$e(o).length||o.redacted||o.note);return l`<div class="stack">
      <header class="row">
        <h2 class="grow">Chronicle</h2>
        <slot></slot>
        ${this.gm?l`<button aria-label="Undo the latest" @click=${()=>sn(this.mirror)}>${w("undo")} Undo</button>`:h}
      </header>
      <ol aria-label="Chronicle">
        ${an(n,({position:o})=>o,o=>this.entry(o))}
      </ol>
      ${this.failure?l`<p class="notice grave">${this.failure} <button @click=${this.restart}>Try again</button></p>`:h}
      ${this.nextPageToken?l`<button @click=${()=>this.read(this.nextPageToken)}>Earlier entries</button>`:h}
    </div>`}entry(n){let o=this.undone.get(n.position)??n.undone,r=n.command?.kind.case??"",s=r==="undo"?"Redo":"Undo";return l`<li class=${o?"undone":""}>
      <span class="position">${n.position}</span>
      <div>
        <div class="row byline">
          <span class="grow small muted">${Tc(n,this.mirror.ruleset.runsOnClock)}</span>
          ${o?l`<span class="tag">Undone</span>`:h}
          ${this.gm&&!o&&!Mp.includes(r)?l`<button
                  class="quiet"
                  aria-label="${s} entry ${n.position}"
                  @click=${()=>sn(this.mirror,n.position)}
                >
                  ${s}
                </button>`:h}
        </div>
        ${Lc([n],()=>Jc(n))}
      </div>
    </li>`}};We.styles=[Z,Xc,E`
      .stack {
        gap: 8px;
      }
      ol {
        border-top: 3px double var(--line);
      }
      li {
        display: grid;
        grid-template-columns: 34px minmax(0, 1fr);
        border-bottom: 1px solid var(--line);
      }
      li > div {
        padding: 6px 0 10px 10px;
        border-left: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
        font-size: 13.5px;
      }
      .position {
        padding: 9px 7px 0 0;
        color: var(--accent);
        font: 700 14px var(--display);
        text-align: end;
        white-space: nowrap;
      }
      .byline {
        min-height: 26px;
      }
      li button {
        min-height: 26px;
        padding-block: 0;
        font-size: 12px;
      }
      .undone .event {
        color: var(--muted);
        text-decoration: line-through;
      }
    `],b([I({attribute:"character-id"})],We.prototype,"characterId",2),b([W()],We.prototype,"entries",2),b([W()],We.prototype,"nextPageToken",2),b([W()],We.prototype,"failure",2),We=b([R("wl-chronicle")],We);var Wp=[["10 min",600],["1 h",3600],["6 h",21600],["1 day",86400]],dn=class extends B{render(){let{ruleset:t}=this.mirror,{campaign:n}=this.board,o=G(n.clock),r=t.runsOnClock||[...this.board.sheets.values()].some(({checks:d})=>d.some(({dueAt:c})=>G(c)>o)),s=r||o>0,a=t.steps.map(({name:d,label:c})=>this.opener(c,Y("advanceTime",{[t.name]:{[d]:{}}}))),i=t.moves.filter(({table:d})=>d).map(({name:d,label:c})=>this.opener(c,Y("act",{[t.name]:{[d]:{}}})));return l`<div class="row bar">
        <p class="row now">
          ${s?l`<span class="reading" role="timer" aria-label="Game time">${ne(o)}</span>`:h}
          <span class=${s?"muted":"reading"}
            >${C(n.summary)||(s?h:"Play has not begun")}</span
          >
        </p>
        <div class="row commands" role="group" aria-label="Time">
          ${this.gm&&r?this.jumps():h} ${a} ${i}
          ${this.gm?l`<button
                  aria-label="Move the clock"
                  title="Move the clock"
                  @click=${()=>oe(this.mirror,Y("advanceTime",{by:"3600s"}))}
                >
                  ${w("clock")}
                </button>`:h}
        </div>
      </div>
      ${n.target?this.stopped(G(n.target)):h}`}advance(t){return Ne(this.mirror,Y("advanceTime",t))}jumps(){return Wp.map(([t,n])=>l`<button aria-label="Advance ${q(n)}" @click=${()=>this.advance({by:`${n}s`})}>
          +${t}
        </button>`)}opener(t,n){return this.offers(n)?l`<button @click=${()=>oe(this.mirror,n)}>${C(t)}</button>`:h}stopped(t){let n=[...this.board.sheets.values()].some(({checks:o})=>o.some(({waiting:r})=>r));return l`<div class="notice row">
      <span class="grow">${w("clock")} The clock stopped on its way to <b>${ne(t)}</b>.</span>
      ${this.gm?l`<button
              class=${n?"":"primary"}
              @click=${()=>this.advance({resume:!0,rollWaiting:n})}
            >
              ${n?"Roll for everyone and resume":"Resume"}
            </button>`:h}
    </div>`}};dn.styles=[Z,E`
      .bar {
        gap: 8px 18px;
        min-height: 36px;
      }
      .now {
        flex: 1 1 auto;
        align-items: baseline;
        gap: 2px 14px;
      }
      .reading {
        font: 700 24px/1.2 var(--display);
        font-variant-numeric: lining-nums tabular-nums;
      }
      .notice {
        margin-top: 10px;
      }
      @media (width < 520px) {
        .reading {
          font-size: 20px;
        }
        .commands {
          flex-wrap: nowrap;
          margin: -4px;
          padding: 4px;
          overflow-x: auto;
        }
        .commands button {
          flex: none;
        }
      }
      .notice b {
        white-space: nowrap;
      }
      .notice .grow {
        flex-basis: 200px;
      }
    `],dn=b([R("wl-clock")],dn);var cn=class extends B{render(){let{connection:t,error:n}=this.mirror,o={live:void 0,lost:l`<b>Connection lost.</b> Reconnecting… What you see may be out of date.`,ended:l`<b>Disconnected.</b> ${n&&ie(n)}`}[t];return l`<div role="alert">
      ${o?l`<p class="notice grave">${w("warning")} ${o}</p>`:h}
    </div>`}};cn.styles=[Z,E`
      p {
        margin-bottom: 10px;
      }
    `],cn=b([R("wl-connection")],cn);var Kc=({reply:e})=>G(e.endClock)-G(e.clock);function Dc(e){let t=e.some(Kc),n=d=>t?Kc(d):d.steps+1,o=Math.max(...e.map(n)),r=d=>100*d/o,s=d=>{let c=d.forecast.deaths.map(({clock:u,step:p,probability:f})=>{let g=t?G(u)-G(d.reply.clock):p;return`H${r(g)}V${100*f}`});return wt`<path class="plan-${d.letter}" d="M0 0${c.join("")}H${r(n(d))}" />`},a=e.map(({letter:d,forecast:c})=>`plan ${d} ends at ${tt(c)}`),i=t?["Now",q(Math.round(o/2)),q(o)]:["Now",`After ${z(o-1,"step")}`];return l`<figure class="chart small muted">
    <figcaption>Chance of being alive</figcaption>
    <div class="scale" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="Survival: ${a.join(", ")}"
    >
      <path class="grid" d="M0 0H100M0 25H100M0 50H100M0 75H100M0 100H100M50 0V100" />
      ${e.map(s)}
    </svg>
    <div class="marks" aria-hidden="true">${i.map(d=>l`<span>${d}</span>`)}</div>
  </figure>`}var vr=e=>l`<svg class="swatch" viewBox="0 0 24 4" aria-hidden="true">
    <path class="plan-${e}" d="M0 2H24" />
  </svg>`,$c=E`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }
  figcaption {
    grid-column: 1 / -1;
    margin-bottom: 4px;
  }
  .chart svg {
    width: 100%;
    height: 150px;
    overflow: visible;
  }
  .scale,
  .marks {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
    margin-block: -9px;
    text-align: end;
  }
  .marks {
    grid-column: 2;
  }
  .marks span {
    flex: 1;
    text-align: center;
  }
  .marks span:first-child {
    text-align: start;
  }
  .marks span:last-child {
    text-align: end;
  }
  .swatch {
    width: 24px;
    height: 4px;
    vertical-align: middle;
  }
  .grid,
  [class^="plan-"] {
    fill: none;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--line);
    stroke-width: 1;
  }
  .plan-A {
    stroke: var(--muted);
    stroke-dasharray: 2 2;
  }
  .plan-B {
    stroke: light-dark(#1d5fa8, #86b8f2);
  }
  .plan-C {
    stroke: var(--accent);
    stroke-dasharray: 9 3;
  }
  .plan-D {
    stroke: var(--good);
    stroke-dasharray: 9 3 2 3;
  }
`;var Qc=6;function jc(e){let t=e.map(({forecast:d})=>d),n=(d,c)=>l`<tr>
      <th scope="row">${d}</th>
      ${t.map(u=>l`<td>${c(u)}</td>`)}
    </tr>`,o=(d,c)=>t.some(c)?n(d,u=>ke(c(u),u.exact)):h,r=d=>n(`${d.injuryId?"":"New: "}${qt(d)}`,({injuries:c})=>{let u=c.find(p=>Oc(d,p));return u?pr(u).map(p=>l`<div>${p}</div>`):"\u2013"}),s=t.flatMap(({injuries:d})=>d),a=_c(s.filter(({injuryId:d})=>!d).sort((d,c)=>c.probability-d.probability)),i=a.length-Qc;return l`<table aria-label="How each plan may end">
    <thead>
      <tr>
        <td></td>
        ${e.map(({letter:d})=>l`<th scope="col">${d} ${vr(d)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${Object.entries(xe).map(([d,{word:c}])=>o(c,u=>Pt(u,Number(d))))}
      ${o("Infection",({infectionProbability:d})=>d)}
      ${_c(s.filter(({injuryId:d})=>d)).map(r)}
      ${a.slice(0,Qc).map(r)}
      ${i>0?n(l`<span class="muted">And ${i} more</span>`,()=>""):h}
      ${n("Odds",_n)}
    </tbody>
  </table>`}var Oc=(e,t)=>e.injuryId===t.injuryId&&e.name===t.name&&e.location===t.location,_c=e=>e.filter((t,n)=>e.findIndex(o=>Oc(t,o))===n);var zn=["A","B","C","D"],Yp=[3,12,24,72,168,720].map(e=>e*3600),ra=2,Qe=class extends B{constructor(){super(...arguments);this.characterId="";this.open=!1;this.horizon=3*86400;this.kept=new Map;this.questions=zn.map(()=>new nt(this))}get plans(){return this.kept.get(this.characterId)??[[],[]]}set plans(n){this.kept.set(this.characterId,n),this.requestUpdate()}willUpdate(n){if(n.has("characterId"))for(let o of this.questions)o.forget()}render(){let n=this.mirror.sheets.get(this.characterId);if(this.past||!n||n.status===6)return h;let o=r=>this.open=r.target.open;return l`<details .open=${this.open} @toggle=${o}>
      <summary>
        <h3>Forecast</h3>
        <span class="small">Compare plans before anyone rolls</span>
      </summary>
      ${this.open?this.unfolded():h}
    </details>`}unfolded(){let{mirror:n,characterId:o,plans:r}=this,{runsOnClock:s}=n.ruleset,a=Ar(n,s?this.horizon:0),i=r.flatMap((u,p)=>{if(p&&!u.length)return[];let{reply:f}=this.questions[p].ask(n,[...u,a],[o]),g=zn[p];return f?[{letter:g,steps:u.length,reply:f,forecast:f.forecasts[0]}]:[]}),c={id:"horizon",label:"Look ahead",options:Yp.map(u=>({value:String(u),label:q(u)})),required:!0};return l`<div class="stack">
      ${s?l`<fieldset class="field">
              <legend>Look ahead</legend>
              ${on(c,String(this.horizon),u=>this.horizon=Number(u))}
            </fieldset>`:h}
      <div class="plans">${r.map((u,p)=>this.card(u,p))}</div>
      <div class="row" ?hidden=${r.length===zn.length}>
        <button @click=${()=>this.plans=[...r,[]]}>${w("plus")} Another plan</button>
      </div>
      <div class="stack" aria-busy=${this.questions.slice(0,r.length).some(({stale:u})=>u)}>
        ${i.some(({forecast:u})=>u.deaths.some(({probability:p})=>p>=zt))?Dc(i):h}
        ${i.length?jc(i):h}
      </div>
    </div>`}card(n,o){let r=zn[o],s=this.questions[o],a=o>0&&!n.length;a&&s.forget();let i=()=>this.plans=this.plans.toSpliced(o,1);return l`<section class="plan" aria-label="Plan ${r}">
      <header class="row">
        <b>Plan ${r}</b><span class="grow">${vr(r)}</span>
        <button class="quiet" aria-label="Remove plan ${r}" ?hidden=${!o} @click=${i}>
          ${w("close")}
        </button>
      </header>
      ${n.length?l`<ol>
              ${n.map((d,c)=>this.step(o,c))}
            </ol>`:l`<p class="muted">${a?"No steps yet.":"Do nothing."}</p>`}
      ${o?this.adder(o):h}
      <div class="result" aria-live="polite" aria-busy=${s.stale}>
        ${a?h:Fp(s)}
      </div>
    </section>`}step(n,o){let r=this.plans[n],[s,a]=Ec(Os(this.mirror),r[o],this.characterId),i=this.questions[n].reply?.skips.find(({step:c})=>c===o+1),d=()=>this.plans=this.plans.with(n,r.toSpliced(o,1));return l`<li>
      <div class="grow">
        ${o+1}. ${s}
        <p class="small muted">${C(a)}</p>
        ${i?l`<p class="small">Skipped ${ke(i.probability)} of the time: ${i.reason}.</p>`:h}
      </div>
      <button class="quiet" aria-label="Remove step ${o+1}" @click=${d}>${w("close")}</button>
    </li>`}adder(n){let o=yc(this.mirror.ruleset,this.characterId).map(([r,s])=>l`<button @click=${()=>this.addStep(n,r,s)}>
          ${w("plus")} ${C(r)}
        </button>`);return l`<div class="adder small" role="group" aria-label="Add a step">
      <div class="row">${o.slice(0,ra)}</div>
      <details ?hidden=${o.length<=ra}>
        <summary>Other steps</summary>
        <div class="row">${o.slice(ra)}</div>
      </details>
    </div>`}async addStep(n,o,r){let s=l`<wl-command
      planning
      .mirror=${Os(this.mirror)}
      .command=${r}
    ></wl-command>`,a=await Be(`Plan ${zn[n]}: ${o.toLowerCase()}`,s);if(!a)return;let i=a.kind.case==="batch"?a.kind.value.commands:[a];this.plans=this.plans.with(n,[...this.plans[n],...i])}};Qe.styles=[Z,On,gr,$c,E`
      :host > details > summary {
        padding-bottom: 5px;
        border-bottom: 3px double var(--line);
      }
      summary h3 {
        display: inline;
        margin-inline-end: 8px;
      }
      details > .stack {
        margin-top: 12px;
      }
      .plans {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(180px, 100%), 1fr));
        gap: 10px;
      }
      .plan {
        display: flex;
        flex-direction: column;
        gap: 8px;
        padding: 6px 10px 12px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
      }
      .plan header {
        min-height: 34px;
      }
      .adder > * + *,
      .adder details .row {
        margin-top: 6px;
      }
      .adder button {
        padding-inline: 6px 10px;
        text-align: start;
      }
      li {
        display: flex;
        align-items: start;
      }
      li .grow {
        padding-block: 6px 2px;
      }
      .result {
        margin-top: auto;
      }
    `],b([I({attribute:"character-id"})],Qe.prototype,"characterId",2),b([W()],Qe.prototype,"open",2),b([W()],Qe.prototype,"horizon",2),Qe=b([R("wl-forecast")],Qe);function Fp({reply:e,error:t,refusedStep:n,trouble:o}){if(t)return l`<p class="notice grave small">${n&&`Step ${n}: `}${o}</p>`;let r=e?.forecasts[0];return l`<p><span class="figure">${r?tt(r):"\u2026"}</span> alive</p>
    ${r&&jn(r,!0)}`}var sa=4,ln=class extends B{heard(t){t?.entry?.events.some(({fact:o,characterId:r})=>o.case==="checkWaiting"&&this.mirror.rights.owns(r))&&requestAnimationFrame(()=>this.scrollIntoView({block:"nearest"}))}render(){let{rights:t}=this.mirror,n=[...this.board.sheets.values()].flatMap(o=>o.checks.filter(({waiting:r})=>r).slice(0,1).map(r=>({sheet:o,check:r}))).sort((o,r)=>Number(t.owns(r.sheet.characterId))-Number(t.owns(o.sheet.characterId)));return l`<ul aria-label="Waiting rolls" aria-live="polite">
        ${an(n.slice(0,sa),({sheet:o})=>o.characterId,({sheet:o,check:r})=>this.roll(o,r))}
      </ul>
      ${n.length>sa?l`<p class="muted">And ${z(n.length-sa,"more roll")}.</p>`:h}`}roll({characterId:t,name:n},{checkId:o,purpose:r}){let s=Y("recordRoll",{characterId:t,checkId:o}),a=this.offers(s);return l`<li class="notice row ${a?"warn":"plain"}">
      <span class="grow"
        >${w("die")} <b><bdi>${n}</bdi></b> has a roll to make: ${r}</span
      >
      ${a?l`<button
                ?hidden=${!this.mirror.rights.typesFaces}
                @click=${()=>oa(this.mirror,s)}
              >
                Type real dice
              </button>
              <button class="primary" @click=${()=>Ne(this.mirror,s)}>Roll now</button>`:h}
    </li>`}};ln.styles=[Z,E`
      li,
      p {
        margin-top: 8px;
      }
      .grow {
        flex-basis: 220px;
      }
      .grow .icon {
        color: var(--tone);
      }
    `],ln=b([R("wl-rolls")],ln);var Lp=["ma","st","ag","av"],Hc=E`
  .stats {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
    text-align: center;
  }
  .stats div {
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .stats dd {
    font: 700 26px/1.1 var(--display);
  }
  .stats s {
    color: var(--grave);
    font-size: 15px;
  }
  .pitch,
  .dugout {
    justify-content: center;
    align-items: stretch;
    min-height: 62px;
    padding: 10px;
    border-radius: 4px;
  }
  .pitch {
    --turf: color-mix(in srgb, var(--good) 26%, var(--card));
    border: 2px solid var(--good);
    background: repeating-linear-gradient(
      90deg,
      var(--turf) 0 10%,
      color-mix(in srgb, var(--turf) 70%, var(--card)) 0 20%
    );
  }
  .dugout {
    border: 2px dashed var(--edge);
  }
  .player {
    flex-direction: column;
    gap: 0;
    max-width: 100%;
    font-weight: 600;
  }
  .player small {
    color: var(--muted);
    font-weight: 400;
  }
  .player[aria-current="true"] {
    border-color: var(--ink);
    box-shadow: 0 0 0 1px var(--ink);
  }
`;function zc(e,{sheet:t,board:n}){let o=t.profile?.ruleset.case==="bloodbowl"?t.profile.ruleset.value:void 0,r=[...n.sheets.values()].flatMap(d=>d.ruleset.case==="bloodbowl"?[{mate:d,line:d.ruleset.value}]:[]).filter(({line:d})=>d.team.toLowerCase()===e.team.toLowerCase()).sort((d,c)=>d.mate.name.localeCompare(c.mate.name)),s=r.flatMap(({line:d})=>d.match??[]).sort((d,c)=>c.number-d.number)[0],a=d=>r.filter(({mate:c,line:u})=>(s?u.plays:c.status<5&&u.chanceToPlay>0)===d).map(({mate:c,line:u})=>l`<button
            class="player"
            aria-current=${c===t}
            @click=${p=>U(p.target,"wl-select",c.characterId)}
          >
            ${c.name}<small>${Up(c,u)}</small>
          </button>`),i=a(!1);return l`<figure aria-label="Line-up">
    <dl class="stats">
      ${Lp.map(d=>{let c=o?.[d]??e[d];return l`<div>
          <dt class="eyebrow">${d}</dt>
          <dd>
            ${e[d]} ${c===e[d]?h:l`<s title="Before losses">${c}</s>`}
          </dd>
        </div>`})}
    </dl>
    <div>
      <p class="eyebrow">
        ${s?`Playing \xB7 match ${s.number}, ${s.away?"away":"at home"}`:"Ready to play"}
      </p>
      <div class="row pitch">${a(!0)}</div>
    </div>
    ${i.length?l`<div>
            <p class="eyebrow">Out</p>
            <div class="row dugout">${i}</div>
          </div>`:h}
  </figure>`}function Up({status:e},t){return e>=5?e===6?"dead":"retired":t.outForSeason?"misses the season":t.matchesToMiss?`misses ${z(t.matchesToMiss,"more match","more matches")}`:t.chanceToPlay<100?`${t.chanceToPlay}% for the next`:t.reason||(t.missesNextAway?"misses the next away":"")}var Xp=100,qc=E`
  .bands {
    display: flex;
    gap: 2px;
    height: 30px;
    margin-bottom: 6px;
    padding: 2px;
    border-radius: 4px;
    background: var(--edge);
  }
  .key {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(92px, 1fr));
    gap: 2px;
    font-size: 12.5px;
  }
  .swatch {
    display: inline-block;
    width: 11px;
    height: 11px;
    border: 1px solid var(--edge);
  }
  .Black {
    background: #1b1b1f;
  }
  .Red {
    background: radial-gradient(#0003 25%, #0000 30%) 0 0 / 5px 5px #d2302c;
  }
  .Blue {
    background: repeating-linear-gradient(-45deg, #fff4 0 1px, #0000 1px 5px) #1f66c4;
  }
  .Yellow {
    background: #f6cb2f;
  }
`;function el({fortitudeRow:e,injuryRow:t,rowsLost:n,turnsLeft:o}){return l`<figure aria-label="Master Table">
    ${e&&Pc(n?`Fortitude, ${z(n,"row")} lost`:"Fortitude",e)}
    ${t&&t.number!==e?.number?Pc("Against injury",t):h}
    ${o?l`<p class="notice grave">Dead in <b>${z(o,"turn")}</b> without aid.</p>`:h}
  </figure>`}function Pc(e,{label:t,redFrom:n,blueFrom:o,yellowFrom:r}){let s=[{color:"Black",from:0,until:n},{color:"Red",from:n,until:o},{color:"Blue",from:o,until:r},{color:"Yellow",from:r,until:Xp}].filter(({from:a,until:i})=>i>a);return l`<div>
    <p class="eyebrow">${e} · row ${t}</p>
    <div class="bands">
      ${s.map(({color:a,from:i,until:d})=>l`<span class=${a} style="flex: ${d-i}"></span>`)}
    </div>
    <div class="key">
      ${s.map(({color:a,from:i,until:d})=>l`<span><i class="swatch ${a}"></i> <b>${a}</b> ${i===d-1?i:`${i}\u2013${d-1}`}</span>`)}
    </div>
  </div>`}var Pn=(e,t)=>Array.from({length:e},(n,o)=>t(o));var Tp=12,Jp=2,tl=E`
  .slot {
    display: grid;
    flex: 1 1 52px;
    max-width: 110px;
    place-content: center;
    justify-items: center;
    height: 58px;
    border: 2px solid var(--edge);
    border-radius: 4px 14px;
    background: var(--card);
    color: var(--muted);
    font-size: 11px;
  }
  .slot b {
    font: 700 20px/1.1 var(--display);
  }
  .slot.deadly {
    border-style: dashed;
    border-color: var(--grave);
    color: var(--grave);
  }
  .slot.taken {
    border-color: var(--tone);
    background: var(--tone);
    color: var(--card);
    font-weight: 600;
  }
  .slot .icon {
    width: 22px;
    height: 22px;
  }
  .momentum b {
    margin-right: 6px;
    font: 700 24px/1 var(--display);
  }
  .pip {
    width: 15px;
    height: 15px;
    margin: 0 3px;
    background: var(--ink);
    rotate: 45deg;
  }
`;function nl({capacity:e,wounds:t,dyingAt:n,onTeam:o},{sheet:r,board:s}){let a=s.campaign.shared?.ruleset,i=a?.case==="r10"?a.value.momentum:0,d=c=>{let u=c+1>=n,p=r.injuries[c];if(!p)return l`<span class="slot ${u?"deadly":""}"
        >${u?l`${w("pulse")} dying`:l`<b>${c+1}</b>`}</span
      >`;let f=p.level===Jp;return l`<span class="slot taken ${u?"grave":f?"bad":"warn"}" title=${p.name}>
      ${w(u?"pulse":f?"hit":"drop")} ${f?"serious":"minor"}
    </span>`};return l`<figure aria-label="Capacity track">
    <div>
      <p class="eyebrow">Wounds · ${t} of ${e}</p>
      <div class="row">${Pn(Math.max(n,t),d)}</div>
    </div>
    ${o?l`<div>
            <p class="eyebrow">The team's Momentum</p>
            <div class="row momentum">
              <b>${i}</b>${Pn(Math.min(i,Tp),()=>l`<span class="pip"></span>`)}
            </div>
          </div>`:h}
  </figure>`}var ol=E`
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    gap: 6px;
  }
  .boxes.loose {
    display: flex;
    flex-wrap: wrap;
  }
  .loose .box {
    min-height: 0;
  }
  .box {
    display: grid;
    place-content: center;
    min-height: 50px;
    padding: 6px 8px;
    border: 2px dashed var(--edge);
    border-radius: 3px;
    color: var(--muted);
    text-align: center;
  }
  .box.filled {
    border: 2px solid var(--tone);
    color: var(--ink);
    font-weight: 600;
    background: repeating-linear-gradient(
      -45deg,
      color-mix(in srgb, var(--tone) 13%, var(--card)) 0 6px,
      var(--card) 6px 12px
    );
  }
  .box small {
    font-weight: 400;
  }
`;function rl(e){return l`<figure aria-label="Harm boxes">
    ${Ir("Trauma","grave",e.traumas,e.traumaBoxes)}
    ${Ir("Severe Wounds","bad",e.severeWounds,e.severeBoxes)}
    ${Ir("Minor Wounds","warn",e.minorWounds)} ${Ir("Conditions","plain",e.conditions)}
  </figure>`}function Ir(e,t,n,o=0){return!n.length&&!o?h:l`<div class=${t}>
    <p class="eyebrow">${e}${o?` \xB7 ${n.length} of ${o}`:h}</p>
    <div class="boxes ${o?"":"loose"}">
      ${Pn(Math.max(o,n.length),r=>Kp(n[r]))}
    </div>
  </div>`}function Kp(e){return e?l`<div class="box filled">
    ${e.name}<small>${e.mitigated?"mitigated":e.invoked?"invoked":h}</small>
  </div>`:l`<div class="box small">free</div>`}var sl="M62 76c-11 2-16 10-18 22l-6 44-9 46 13 3 13-45 7-28z",al="M70 186l28 14-4 68-3 70H77l-6-68-5-50z",il="M28 192l13 3 1 12-5 17-12 1-4-13z",dl="M77 342h14l2 18H67l1-7z",Dp="matrix(-1 0 0 1 200 0)",$p=[{location:1,name:"head",right:"M100 6c13 0 20 9 20 22 0 15-9 26-20 26S80 43 80 28c0-13 7-22 20-22z",mark:[100,29]},{location:2,name:"neck",right:"M90 55q10 6 20 0l1 9 10 6H79l10-6z",mark:[100,64]},{location:3,name:"chest",right:"M66 74h68v42l-4 18H70l-4-18z",mark:[100,104]},{location:4,name:"abdomen",right:"M71 138h58l-1 18 2 25-30 15-30-15 2-25z",mark:[100,163]},{location:7,name:"right arm",right:sl,mark:[49,126]},{location:6,name:"left arm",left:sl,mark:[151,126]},{location:9,name:"right leg",right:al,mark:[82,244]},{location:8,name:"left leg",left:al,mark:[118,244]},{location:10,name:"hands and feet",left:il+dl,right:il+dl,mark:[31,209]},{location:5,name:"back",right:"M152 286l13-5h10l13 5-3 26-2 22h-26l-2-22zM170 285v45",mark:[170,308]}],cl=E`
  figure.body-map {
    flex: 1 0 210px;
    justify-items: center;
    gap: 2px;
    text-align: center;
  }
  .body-map svg {
    width: 182px;
  }
  .body-map path {
    fill: var(--card);
    stroke: var(--edge);
    stroke-width: 1.4;
    stroke-linejoin: round;
  }
  .body-map .wounded path {
    fill: color-mix(in srgb, var(--tone) calc(var(--level) * 20%), var(--card));
    stroke: var(--tone);
  }
  .body-map circle {
    fill: var(--tone);
    stroke: var(--card);
    stroke-width: 2;
  }
  .body-map text {
    fill: var(--muted);
    font-size: 11px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .body-map .wounded text {
    fill: var(--card);
    font-size: 13px;
  }
  .body-map .good circle {
    fill: var(--card);
    stroke: var(--tone);
  }
  .body-map .good text {
    fill: var(--tone);
  }
  .body-map [role="button"] {
    outline: none;
    cursor: pointer;
  }
  .body-map [role="button"]:is(:hover, :focus-visible) path {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
`;function ll({wounds:e,penalty:t},{hit:n}){let o=$p.map(({location:r,name:s,left:a,right:i,mark:[d,c]})=>{let u=e.find(A=>A.location===r),p=u?`Level ${u.level}, ${u.care?"treated":"untreated"}`:"no wound",f=()=>n?.({location:zi(kd,r)}),g=A=>{A.key!=="Enter"&&A.key!==" "||(A.preventDefault(),f())};return wt`<g class=${u?`wounded ${u.care?"good":"grave"}`:""} style="--level: ${u?.level??0}"
      role=${n?"button":"img"} tabindex=${n?0:h} @click=${f} @keydown=${g}>
      <title>${s}: ${p}</title>
      ${i&&wt`<path d=${i} />`}
      ${a&&wt`<path d=${a} transform=${Dp} />`}
      ${u&&wt`<circle cx=${d} cy=${c} r="11" /><text x=${d} y=${c}>${u.level}</text>`}
    </g>`});return l`<figure class="body-map" aria-label="Body map">
    <svg viewBox="0 0 200 366">
      ${o}
      <g aria-hidden="true">
        <text x="30" y="60">R</text>
        <text x="170" y="60">L</text>
        <text x="170" y="346">back</text>
      </g>
    </svg>
    <figcaption class="small muted">
      ${t?l`<b>${lr(t)}</b> to every roll`:"No penalty"}
    </figcaption>
  </figure>`}function ul(e){let t=e.sheet.ruleset;switch(t.case){case"survival":return ll(t.value,e);case"rustpunk":return rl(t.value);case"r10":return nl(t.value,e);case"bloodbowl":return zc(t.value,e);case"fourcolor":return el(t.value);default:return h}}var ml=[E`
    figure {
      display: grid;
      flex: 1 1 100%;
      min-width: 0;
      gap: 14px;
      padding: 14px;
      border-radius: var(--radius);
      background: var(--paper);
    }
    figure .eyebrow {
      margin-bottom: 6px;
    }
  `,cl,ol,tl,Hc,qc];var Mt=class extends B{constructor(){super(...arguments);this.expanded=!1}render(){let{characterId:n,status:o,checks:r,actions:s,injuries:a,conditions:i}=this.sheet,{ruleset:d}=this.mirror,c=o!==6&&!r.some(({waiting:y})=>y),u=o!==1||a.length>0||i.length>0,p=[c&&this.button("Hit",Y("recordHit",{characterId:n}),"hit",!0),c&&u&&d.treatment.length>0&&this.button("Treat",Y("treat",{characterId:n}),"cross"),c&&d.roll.length>0&&this.button("Roll",Y("recordRoll",{characterId:n}),"die")].filter(Boolean),g=[...d.moves.filter(({table:y})=>c&&!y).map(({name:y,label:x})=>this.button(C(x),Y("act",{characterId:n,[d.name]:{[y]:{}}}))),...this.gm?this.upkeep():[]].filter(Boolean),A=s.map(({label:y,command:x})=>this.button(y,x)).filter(Boolean);return l`<div class="stack">
      <div class="row" ?hidden=${!p.length&&!g.length}>
        ${p}
        <button
          ?hidden=${!g.length}
          aria-expanded=${this.expanded}
          @click=${()=>this.expanded=!this.expanded}
        >
          ${this.expanded?"Less":"More\u2026"}
        </button>
      </div>
      ${this.expanded&&g.length?l`<div class="row">${g}</div>`:h}
      ${A.length?l`<div class="row suggested" role="group" aria-label="Suggested">${A}</div>`:h}
    </div>`}button(n,o,r,s=!1){if(this.offers(o))return l`<button class=${s?"primary":""} @click=${()=>oe(this.mirror,o)}>
      ${r&&w(r)} ${n}
    </button>`}upkeep(){let{characterId:n,name:o,group:r,askForRolls:s,profile:a}=this.sheet,i=a?$(de(_o,a)):{},d=this.mirror.campaign.concealedCharacterIds.includes(n),c=(u,p)=>l`<button @click=${()=>Ne(this.mirror,Y(p,{characterId:n}))}>${u}</button>`;return[this.button("Correct",Y("correct",{characterId:n})),this.button("Edit",Y("updateCharacter",{characterId:n,name:o,group:r,askForRolls:s,...i})),d?void 0:c("Conceal","conceal"),c("Archive","archiveCharacter")]}};Mt.styles=[Z,E`
      .stack {
        gap: 8px;
      }
      .suggested button {
        border-style: dashed;
        text-align: start;
      }
    `],b([I({attribute:!1})],Mt.prototype,"sheet",2),b([W()],Mt.prototype,"expanded",2),Mt=b([R("wl-sheet-actions")],Mt);var Wt=class extends B{constructor(){super(...arguments);this.characterId=""}render(){let{characterId:n,board:o}=this,r=o.sheets.get(n);if(!r)return l`<p class="empty">
        ${this.past?"They were not in play then.":"They are not in play."}
      </p>`;let s=a=>{oe(this.mirror,Y("recordHit",{characterId:n,[o.campaign.ruleset]:{...a}}))};return l`<article class="stack">
      <header>
        <p class="eyebrow">${r.group}</p>
        <div class="row">
          <h2><bdi>${r.name}</bdi></h2>
          ${Kn(r.status)}
        </div>
        <p class="muted">${C(r.summary)}</p>
      </header>
      ${o.campaign.concealedCharacterIds.includes(n)?this.concealed():h}
      ${this.past?h:l`<wl-sheet-actions .mirror=${this.mirror} .sheet=${r}></wl-sheet-actions>`}
      <div class="body">
        ${ul({sheet:r,board:o,hit:this.gm?s:void 0})}
        <div class="stack">
          ${r.conditions.length?l`<div class="row" role="group" aria-label="Conditions">
                  ${r.conditions.map(a=>l`<span class="tag bad">${C(a)}</span>`)}
                </div>`:h}
          ${xr("Injuries",r.injuries.map(Qp))}
          ${xr("Coming due",r.checks.map(a=>this.check(a)))}
          ${xr("Modifiers",r.modifiers.map(_p))} ${xr("Figures",this.figures(r))}
        </div>
      </div>
      <slot></slot>
    </article>`}concealed(){let n=()=>Ne(this.mirror,Y("reveal",{characterId:this.characterId}));return l`<div class="notice row">
      <span class="grow">${w("hidden")} Concealed: only GMs see this sheet as it is.</span>
      <button ?hidden=${!this.gm} @click=${n}>Reveal</button>
    </div>`}figures({profile:n}){let{name:o,character:r}=this.mirror.ruleset,s=me($(n&&de(_o,n)),[o]),a=(d,c)=>l`<span><bdi>${d}</bdi> <b>${c}</b></span>`,i=r.flatMap(({name:d,label:c,addingOnly:u})=>{let p=u?void 0:s[d];return Array.isArray(p)?p.map($).map(f=>a(f.name,f.value)):p!==!0&&typeof p!="number"?[]:a(Dn(c),p===!0?w("check"):p)});return i.length?[l`<li class="figures">${i}</li>`]:[]}check(n){return l`<li>
      <span class="grow">${C(n.purpose)}</span>
      <span class="when">
        <b>${ur(n,this.board.campaign)}</b>
        <p class="small muted" ?hidden=${n.waiting}>${ne(G(n.dueAt))}</p>
      </span>
    </li>`}};Wt.styles=[Z,ml,E`
      :host {
        container-type: inline-size;
      }
      h2 {
        font-size: 30px;
      }
      header .row {
        gap: 6px 12px;
      }
      h3 {
        padding-bottom: 5px;
        border-bottom: 3px double var(--line);
      }
      li {
        display: flex;
        align-items: baseline;
        gap: 10px;
        padding: 7px 0;
        border-bottom: 1px solid var(--line);
      }
      li:last-child {
        border: 0;
      }
      .level {
        flex: none;
        min-width: 26px;
        border: 1.5px solid var(--tone);
        border-radius: 5px;
        color: var(--tone);
        font-weight: 700;
        line-height: 23px;
        text-align: center;
      }
      .figures {
        flex-wrap: wrap;
        gap: 2px 16px;
      }
      .amount {
        min-width: 30px;
        flex: none;
        font-variant-numeric: tabular-nums;
      }
      .when {
        max-width: 50%;
        text-align: end;
      }
      .body {
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        justify-content: center;
        gap: 18px 24px;
      }
      .body > .stack {
        flex: 99 1 250px;
        gap: 18px;
      }
    `],b([I({attribute:"character-id"})],Wt.prototype,"characterId",2),Wt=b([R("wl-sheet")],Wt);function xr(e,t){return t.length?l`<section>
    <h3>${e}</h3>
    <ul aria-label=${e}>
      ${t}
    </ul>
  </section>`:h}function Qp({name:e,location:t,level:n,treated:o,effects:r}){return l`<li>
    <span class="level ${o?"good":"grave"}"
      >${n?l`<span class="unseen">Level</span> ${n}`:"\u2022"}</span
    >
    <div class="grow">
      <b>${C(e)}</b> <span class="muted">${t&&`(${t})`}</span>
      ${o?l`<span class="tag good">${w("cross")}Treated</span>`:h}
      <p class="small muted">${C(r.join(" \xB7 "))}</p>
    </div>
  </li>`}function _p({value:e,reason:t,appliesTo:n}){return l`<li>
    <b class="amount">${lr(e)}</b
    ><span>${C(n)} <span class="muted">(${t})</span></span>
  </li>`}var Yt=class extends B{async travel(t){let n=this.wanted!==void 0;if(this.wanted=t,!n){try{for(let o;o!==this.wanted;)o=this.wanted,U(this,"wl-travel",o<this.mirror.campaign.position?await this.mirror.at(o):void 0)}catch(o){ue(o)}this.wanted=void 0}}render(){let t=this.mirror.campaign.position,n=this.wanted??this.board.campaign.position,o=n<t?`${n} of ${t}`:"Now";return l`<div>
      <label class="eyebrow" for="slider">Rewind</label>
      <input
        id="slider"
        class="grow"
        type="range"
        min="1"
        max=${t}
        aria-valuetext=${o}
        .value=${Ce(String(n))}
        @input=${r=>this.travel(BigInt(r.target.value))}
      />
      <output class="small" aria-hidden="true">${o}</output>
    </div>`}};Yt.styles=[Z,E`
      div {
        display: flex;
        align-items: center;
        gap: 12px;
        min-height: 44px;
      }
      input {
        min-height: 30px;
        padding: 0;
        border: 0;
        background: none;
        accent-color: var(--muted);
        cursor: pointer;
      }
      /* Its width is fixed, or the slider would change size under the thumb. */
      output {
        flex: 0 0 84px;
        text-align: end;
        white-space: nowrap;
        font-variant-numeric: tabular-nums;
      }
    `],b([W()],Yt.prototype,"wanted",2),Yt=b([R("wl-timeline")],Yt);var qn=class{constructor(t,n){this.mirror=t;this.vault=n}shared({shared:t}){return typeof t=="string"&&t.startsWith(this.prefix)?t.slice(this.prefix.length):void 0}of(t){return this.shared(t)??(this.mirror.rights.gm?this.vault.get(this.key(t)):void 0)}async set(t,n){let o=n!==void 0&&this.isOpen(n);(o||t.shared)&&await t.share(o?this.prefix+n:""),await this.vault.set(this.key(t),o?void 0:n)}async release(t){for(let n of t){let o=this.shared(n)?void 0:this.of(n);o&&this.isOpen(o)&&await this.set(n,o)}}isOpen(t){let{sheets:n,campaign:o}=this.mirror;return n.has(t)&&!o.concealedCharacterIds.includes(t)}get prefix(){return`${encodeURIComponent(this.mirror.campaignId)}/`}key({id:t}){return["link",this.mirror.campaignId,t]}};var it=class{constructor(){this.last=Promise.resolve();this.asked=new Set}run(t){let n=this.last.then(t);return this.last=n.catch(()=>{}),n}soon(t){if(this.asked.has(t))return;this.asked.add(t);let n=()=>(this.asked.delete(t),t());this.run(n).catch(o=>console.warn("Woundledger:",o))}};function aa(e){return e?[...e.sheets.values()].filter(({characterId:t})=>e.rights.actsAs(t)).flatMap(({characterId:t,checks:n})=>n.filter(({waiting:o})=>o).map(({checkId:o})=>`${t}/${o}`)):[]}var jp=/^(localhost|127\.[\d.]+|\[::1\])$/;async function Gr(e,t){if(!(fe(e,"UNAVAILABLE")||fe(e,"UNSPECIFIED")))return ie(e);let{protocol:o,hostname:r,origin:s}=new URL(t);return location.protocol==="https:"&&o==="http:"&&!jp.test(r)?`This page is on HTTPS, so the browser will not call ${t}. Serve Woundledger over HTTPS too.`:s!==location.origin&&await Op(t)&&!await Hp(t)?`The server is running, but does not take calls from this page. Start it with: woundledger serve --origins ${location.origin}`:`No Woundledger server answers at ${t}. Check that it is running, and that this is its web address.`}var Op=async e=>(await pl(`${e}/foundry/module.json`))?.ok,Hp=e=>pl(`${e}/`),pl=e=>fetch(e,{cache:"no-store",signal:AbortSignal.timeout(1e4)}).catch(()=>{});var zp=3e3,eo=class{constructor(t=n=>new Je(n)){this.connect=t;this.failure="";this.listeners=[]}get connecting(){return!!(this.address&&!this.mirror&&!this.failure)}subscribe(t){this.listeners.push(t)}seated(){return new Promise(t=>{this.mirror?t(this.mirror):this.subscribe(()=>this.mirror&&t(this.mirror))})}take(t,n=!1){if(!n&&JSON.stringify(t)===JSON.stringify(this.address))return;let o=this.mirror;this.address=t,this.become(void 0),o?.close(),t&&this.open(t)}async open(t){let{server:n,token:o,campaignId:r}=t;for(;this.address===t;)try{await new Je({baseUrl:n,token:o,patienceSeconds:0}).query.getCampaign({campaignId:r});let s=await zo.open(this.connect({baseUrl:n,token:o}),r);return this.address===t?this.follow(s):s.close()}catch(s){let a=await Gr(s,n);if(this.address===t&&this.become(void 0,a),!te.from(s).passing)return;await new Promise(i=>setTimeout(i,zp))}}follow(t){t.subscribe(()=>{this.mirror===t&&(t.error?this.become(void 0,ie(t.error)):this.become(t))}),this.become(t)}become(t,n=""){[this.mirror,this.failure]=[t,n];for(let o of this.listeners)o()}};var ia=(e,t)=>l`<wl-sheet .mirror=${e} .characterId=${t}>
    <wl-forecast .mirror=${e} .characterId=${t}></wl-forecast>
  </wl-sheet>`;var un=class extends B{constructor(){super(...arguments);this.mayLink=!1}async unlink(){await Hn("Unlink the campaign?","Everyone at this table is disconnected from it. The campaign stays on the server, as it is.","Unlink")&&U(this,"wl-unlink")}render(){let{campaign:n,caller:o}=this.mirror;return l`<footer class="row small muted">
      <span class="grow"><bdi>${n.name}</bdi> · <bdi>${o.name}</bdi></span>
      <button class="quiet" ?hidden=${!this.mayLink} @click=${this.unlink}>Unlink campaign</button>
      <button class="quiet" @click=${()=>U(this,"wl-sign-out")}>Sign out</button>
    </footer>`}};un.styles=[Z,E`
      footer {
        margin-top: 12px;
        padding-top: 6px;
        border-top: 1px solid var(--line);
      }
    `],b([I({type:Boolean})],un.prototype,"mayLink",2),un=b([R("wl-seat")],un);var Pp=e=>new URLSearchParams(e.split("#")[1]).get("token")??e,pe=class extends P{constructor(){super(...arguments);this.server="";this.campaignId="";this.mayLink=!1;this.askServer=!1;this.trouble="";this.failure="";this.busy=!1}async submit(n){n.preventDefault();let o=new FormData(n.target),r=a=>o.get(a)?.trim(),s=new URL(r("server")??this.server).origin;[this.busy,this.failure]=[!0,""];try{await this.join(s,Pp(r("token")),o.get("campaign"))}catch(a){this.failure=await Gr(a,s)}finally{this.busy=!1}}async join(n,o,r){if(/[^ -~]/.test(o))throw new Error("That is not a token. Paste it again, with nothing around it.");let s=new Je({baseUrl:n,token:o,patienceSeconds:0}),{token:a}=await s.access.getCaller({}),d=(await jt(f=>s.query.listCampaigns({pageToken:f}))).flatMap(({campaigns:f})=>f),c=f=>n===this.server&&f===this.campaignId;if(!this.mayLink){if(!d.some(({campaignId:f})=>c(f)))throw new Error("That token is for another campaign. Ask your GM for one of this table's.");return this.done({server:n,token:o,campaignId:this.campaignId})}if(a.role<3)throw new Error("That is not a GM's token. A GM's browser needs one.");if(!d.length)throw new Error("The server has no campaign yet. Create one in its console first.");if(r===null&&(d.length>1||!c(d[0].campaignId))){this.choices=d;return}let u=r??this.campaignId,p=c(u)?void 0:(await s.query.getCampaign({campaignId:u})).campaign;this.done({server:n,token:o,campaignId:u,linking:p})}done(n){this.choices=void 0,U(this,"wl-join",n)}render(){if(!this.mayLink&&!this.campaignId)return l`<p class="empty">The GM has not linked a campaign yet.</p>`;let n=this.failure||this.trouble,o=()=>this.choices=void 0;return l`<form class="stack" @submit=${this.submit}>
      ${this.askServer&&this.mayLink?l`<label>
              <b>Server</b>
              <input
                name="server"
                type="url"
                required
                pattern="https?://.+"
                placeholder="http://127.0.0.1:8750"
                value=${this.server}
                @input=${o}
              />
            </label>`:h}
      <label>
        <b>Your link or token</b>
        <input name="token" type="password" autocomplete="off" @input=${o} />
        <span class="small muted">
          ${this.mayLink?"A GM's, from the console's Players button.":"Your GM makes one for you."} It
          stays in this browser.
        </span>
      </label>
      ${this.choices?this.choose(this.choices):h}
      ${n?l`<p class="notice grave" role="alert">${n}</p>`:h}
      <div class="row end">
        <button class="primary" ?disabled=${this.busy}>${this.choices?"Link campaign":"Connect"}</button>
      </div>
    </form>`}choose(n){let o=({campaignId:r,name:s})=>l`<option value=${r} ?selected=${r===this.campaignId}>${s}</option>`;return l`<label
      ><b>Campaign</b
      ><select name="campaign">
        ${n.map(o)}
      </select></label
    >`}};pe.styles=[Z,E`
      label {
        display: grid;
        gap: 4px;
      }
    `],b([I()],pe.prototype,"server",2),b([I()],pe.prototype,"campaignId",2),b([I({type:Boolean})],pe.prototype,"mayLink",2),b([I({type:Boolean})],pe.prototype,"askServer",2),b([I()],pe.prototype,"trouble",2),b([W()],pe.prototype,"failure",2),b([W()],pe.prototype,"busy",2),b([W()],pe.prototype,"choices",2),pe=b([R("wl-join")],pe);var dt=class extends B{constructor(){super(...arguments);this.askForRolls=!1;this.chosen=""}willUpdate(n){if(!n.has("piece"))return;let o=[...this.board.sheets.values()].find(({name:r})=>r===this.piece.name);this.chosen=this.links.of(this.piece)??o?.characterId??""}async link(n){try{await this.links.set(this.piece,n),U(this,"wl-done",n??"")}catch(o){ue(o)}}async added(n){n.stopPropagation(),await this.mirror.reached(n.detail.position),await this.link(n.detail.sheets[0].characterId)}render(){if(this.adding)return l`<wl-command
        .mirror=${this.mirror}
        .command=${this.adding}
        @wl-done=${this.added}
      ></wl-command>`;let n=[...this.board.sheets.values()].sort((s,a)=>s.name.localeCompare(a.name)),o=()=>this.adding=Y("addCharacter",{name:this.piece.name,askForRolls:this.askForRolls});return l`<form class="stack" @submit=${s=>(s.preventDefault(),this.link(this.chosen))}>
      <select
        aria-label="Character"
        required
        @change=${s=>this.chosen=s.target.value}
      >
        <option value="">Choose a character…</option>
        ${n.map(({characterId:s,name:a,group:i})=>l`<option value=${s} .selected=${s===this.chosen}>${i?`${a} (${i})`:a}</option>`)}
      </select>
      <div class="row">
        <button type="button" @click=${o}>New character…</button>
        ${this.links.of(this.piece)?l`<button type="button" @click=${()=>this.link()}>Unlink</button>`:h}
        <span class="grow"></span>
        <button class="primary">Link</button>
      </div>
    </form>`}};b([I({attribute:!1})],dt.prototype,"links",2),b([I({attribute:!1})],dt.prototype,"piece",2),b([I({type:Boolean})],dt.prototype,"askForRolls",2),b([W()],dt.prototype,"adding",2),dt=b([R("wl-link")],dt);var T="woundledger",V=globalThis;var gl={link:{scope:"world",type:Object,default:{}},pact:{scope:"world",type:Object,default:{offset:0,reached:0,sent:0}},told:{scope:"world",type:Number,default:0},rested:{scope:"world",type:Number,default:0},driveClock:{scope:"world",type:Boolean,default:!0,config:!0,name:"World time drives the campaign's clock",hint:"Turn this off to move the campaign's clock by hand."},jumpHours:{scope:"world",type:Number,default:12,config:!0,name:"Show the forecast before a jump of more than",hint:"Hours. A longer jump waits until the GM has seen the odds."},vault:{scope:"client",type:Object,default:{}}};function hl(e){let t=n=>V.game.settings.register(T,n,{...gl[n],onChange:e});Object.keys(gl).forEach(t)}var X=e=>V.game.settings.get(T,e),ge=(e,t)=>V.game.settings.set(T,e,t),mn={get:e=>X("vault")[JSON.stringify(e)],set(e,t){let n={...X("vault")};return t===void 0?delete n[JSON.stringify(e)]:n[JSON.stringify(e)]=t,ge("vault",n)}};var fl=(e,t)=>t();function bl(e){fl=e}var da=class extends Je{send(t,n){return fl(n,()=>super.send(t,n))}},L=new eo(e=>new da(e));function ct(){let{mirror:e}=L;return V.game.user.isActiveGM&&e?.rights.gm&&e.connection==="live"?e:void 0}var ca=(e,t)=>["token",e,t,V.game.user.id];function to(e=!1){let{server:t,campaignId:n}=X("link");if(!t||!n)return L.take(void 0);let o=mn.get(ca(t,n));L.take(o===void 0?void 0:{server:t,campaignId:n,token:o},e)}async function Al({server:e,campaignId:t,token:n,linking:o}){if(await mn.set(ca(e,t),n),o){let r=G(o.clock);await la(),await ge("pact",{offset:r-Math.floor(V.game.time.worldTime),reached:r,sent:r}),await ge("told",Number(o.position)),await ge("link",{server:e,campaignId:t})}to(!!L.failure)}var la=()=>ge("link",{});async function yl({client:e,campaignId:t}){await mn.set(ca(e.baseUrl,t),void 0),to()}var Sl=new Map([[2,"hurt"],[3,"incapacitated"],[4,"dying"],[5,"gone"],[6,"dead"]]),lt=e=>new qn(e,mn),ut=(e,t=e.name)=>({id:e.uuid,name:t,shared:e.getFlag(T,"link"),share:n=>e.setFlag(T,"link",n)});function vl(){for(let[e,t]of Sl){let n=`modules/${T}/${t}.svg`;V.CONFIG.statusEffects.push({id:`${T}-${t}`,name:xe[e].word,img:n,hud:!1})}}async function ua(){if(!(!L.mirror||!V.game.user.isGM)){await lt(L.mirror).release(El().map(e=>ut(e)));for(let e of El()){let t=ct();t&&await qp(e,t)}}}async function qp(e,t){let n=lt(t).shared(ut(e))??"";if(t.campaign.concealedCharacterIds.includes(n))return;let o=t.sheets.get(n)?.status;for(let[r,s]of Sl){let[a,i]=[`${T}-${s}`,r===o];e.statuses.has(a)!==i&&await e.toggleStatusEffect(a,{active:i,overlay:r===6})}}function El(){let t=V.game.scenes.contents.filter(({active:n,isView:o})=>n||o).flatMap(({tokens:n})=>n.contents.flatMap(({actor:o})=>o??[]));return[...new Set([...V.game.actors.contents,...t])]}var Il={ticking:600,still:60,exact:1},ma=({mode:e})=>e===3;function xl({board:e,pact:t,world:n,pace:o,longest:r}){let s=G(e.campaign.clock);if(s!==n){if(s<t.reached)return"campaignWentBack";if(s>t.sent)return"campaignMoved";if(n<t.sent)return"worldWentBack";if(n-t.sent>Math.max(r,Il.ticking))return"jump"}let a=[...e.sheets.values()].flatMap(({checks:c})=>c);if(a.some(({waiting:c})=>c))return"wait";if(a.some(ma))return n>s?"lastChance":"wait";let i=a.some(({dueAt:c})=>G(c)<=n),d=s<Math.min(t.sent,n);return i||d||n-s>=Il[o]?"advance":"wait"}var Gl=250,Cl=3e3,Rl=3e3,_e=()=>Math.floor(V.game.time.worldTime)+X("pact").offset,pn=e=>G(e.campaign.clock),pa=e=>V.game.time.set(e-X("pact").offset),Zl=e=>new Promise(t=>setTimeout(t,e)),Cr=class{constructor(t){this.onQuestion=t;this.queue=new it;this.tickedAt=-1/0;this.afterBurst=async()=>{await Zl(Gl),await this.keepPace()};this.keepPace=()=>this.step(performance.now()-this.tickedAt<Cl?"ticking":"still")}ticked(){this.tickedAt=performance.now(),clearTimeout(this.stillness),this.stillness=setTimeout(()=>this.review(),Cl+Gl),this.queue.soon(this.afterBurst)}review(){this.queue.soon(this.keepPace)}catchUp(){return this.queue.run(()=>this.step("exact"))}async around({kind:t},n){let{mirror:o}=L,r=t?.case==="undo"||t?.value?.expectedPosition;return!o||!X("driveClock")||r||(_e()>pn(o)&&await this.askToCatchUp(),!(t?.case==="advanceTime"&&["by","to"].includes(t.value.span?.case??""))||!V.game.user.isGM)?n():this.queue.run(async()=>{let a=await n(),{clock:i,target:d=i}=a.campaign;return G(d)>X("pact").sent&&await mt({reached:G(i),sent:G(d)}),G(d)>_e()&&await pa(G(d)),await o.reached(a.position),a})}campaignWins(){this.answer(async t=>{let n=pn(t);await mt({reached:n,sent:n}),await pa(n)})}worldWins(){this.answer(async t=>{let n=_e();if(n<pn(t)){let o=await sn(t,await eg(t,n));if(!o)return;await t.reached(o.position)}await mt({reached:pn(t),sent:n})})}keepBoth(){this.answer(async t=>{let n=pn(t);await mt({offset:X("pact").offset+n-_e(),reached:n,sent:n})})}acceptJump(){let t=_e();this.answer(()=>mt({sent:t}))}refuseJump(){this.answer(()=>pa(X("pact").sent))}passLastChance(t){this.answer(n=>wl(n,t))}answer(t){let n=this.question,o=async()=>{let r=ct();r&&this.question===n&&await t(r),await this.keepPace()};this.queue.run(o).catch(ue)}async step(t){let n=X("driveClock")?ct():void 0;if(!n)return this.ask(void 0);let[o,r,s]=[X("pact"),_e(),pn(n)],{position:a}=n.campaign,i=xl({board:n,pact:o,world:r,pace:t,longest:X("jumpHours")*3600});this.ask(i==="advance"||i==="wait"?void 0:i),s===r?await mt({reached:s,sent:s}):o.reached<s&&s<=o.sent&&await mt({reached:s}),i==="advance"&&await wl(n,a,r).catch(ue)}ask(t){t!==this.question&&(this.question=t,this.onQuestion())}async askToCatchUp(){let{user:t,users:n}=V.game,o=t.isActiveGM?this.catchUp():n.activeGM?.query("woundledger.catchUp",{},{timeout:Rl});await Promise.race([o?.catch(()=>{}),Zl(Rl)])}};async function mt(e){let t={...X("pact"),...e};JSON.stringify(t)!==JSON.stringify(X("pact"))&&await ge("pact",t)}async function wl(e,t,n=_e()){await mt({sent:n});let o={case:"to",value:{seconds:BigInt(n)}};try{let r=await e.client.play.advanceTime({campaignId:e.campaignId,expectedPosition:t,span:o});await e.reached(r.position)}catch(r){if(!fe(r,"POSITION_MISMATCH"))throw r}}async function eg({client:e,campaignId:t},n){let o={seconds:BigInt(Math.max(n+1,0))},r=await jt(s=>e.query.listEntries({campaignId:t,fromClock:o,pageToken:s}));for(let{position:s,undone:a,events:i}of r.flatMap(({entries:d})=>d)){let d=i.map(({fact:c})=>c);if(d.some(c=>c.case==="campaignCreated"))break;if(!a&&d.some(c=>c.case==="clockMoved"))return s}throw new Error("Foundry's time is before the campaign began, so the campaign cannot follow it there.")}var gn=new Map;function tg(e){e.composedPath()[0].matches("input, select, textarea")&&e.stopPropagation()}var ee=class extends V.foundry.applications.api.ApplicationV2{constructor(n,o,r,s){let a={title:o,icon:"fa-solid fa-heart-pulse",resizable:!0};super({id:`${T}-${n}`,classes:[T],window:a,position:r});this.name=n;this.draw=s}static open(n,o){gn.has(n)||gn.set(n,o(n)),gn.get(n).render({force:!0})}static close(n){gn.get(n)?.close()}static redraw(){for(let n of gn.values())n.rendered&&n.render()}_renderHTML(){return gn.set(this.name,this),Promise.resolve(this.draw())}_replaceHTML(n,o){o.addEventListener("keydown",tg),Ht(n,o)}};var ng={worldWentBack:"Foundry's time went backwards.",campaignWentBack:"The campaign's clock went backwards.",campaignMoved:"The campaign's clock was moved from elsewhere."},ga=e=>e<0?`${q(-e)} before Day 1`:ne(e).replaceAll(" ","\xA0"),pt=class extends B{constructor(){super(...arguments);this.world=0}get now(){return G(this.mirror.campaign.clock)}render(){let{question:n}=this;if(!n)return h;let o=n==="jump"?this.jump():n==="lastChance"?this.lastChance():this.conflict(ng[n]);return l`<div class="stack">${o}</div>`}conflict(n){let[o,r]=[ga(this.now),ga(this.world)],s=this.world<this.now?`Undo the campaign back to ${r}.`:`Advance the campaign to ${r}.`;return l`<p class="notice warn" role="alert">
        <b>${n}</b> The campaign reads ${o}, and Foundry reads ${r}. Which one wins?
      </p>
      <div class="stack choices">
        ${ha("The campaign wins",`Set Foundry's time to ${o}.`,()=>this.clock.campaignWins())}
        ${ha("Foundry wins",s,()=>this.clock.worldWins())}
        ${ha("Keep both","Move neither, and count on from here.",()=>this.clock.keepBoth())}
      </div>`}jump(){let n=Y("advanceTime",{to:`${Math.max(Math.ceil(this.world/60)*60,0)}s`});return l`<p class="notice warn" role="alert">
        <b>Foundry's time jumped ${q(Math.max(this.world-this.now,0))}</b>, to ${ga(this.world)}.
        These are the odds if no one is treated on the way.
      </p>
      <wl-odds .mirror=${this.mirror} .command=${n}></wl-odds>
      <div class="row end">
        <button @click=${()=>this.clock.refuseJump()}>Take the jump back</button>
        <button class="primary" @click=${()=>this.clock.acceptJump()}>Advance the campaign</button>
      </div>`}lastChance(){let{sheets:n,campaign:o}=this.mirror,r=[...n.values()].filter(({checks:s})=>s.some(ma));return l`${r.map(({characterId:s,name:a})=>l`<div class="notice grave row" role="alert">
            <span class="grow"
              ><b><bdi>${a}</bdi> can be saved only now</b>, and dies if the clock moves on.</span
            >
            <button class="primary" @click=${()=>U(this,"wl-select",s)}>
              Open the sheet
            </button>
          </div>`)}
      <div class="row end">
        <button @click=${()=>this.clock.passLastChance(o.position)}>Let time pass</button>
      </div>`}};pt.styles=[Z,E`
      .choice {
        display: block;
        padding: 8px 12px;
        font-weight: 400;
        text-align: start;
      }
      .choice b {
        display: block;
      }
      .choices {
        gap: 6px;
      }
    `],b([I({attribute:!1})],pt.prototype,"clock",2),b([I()],pt.prototype,"question",2),b([I({type:Number})],pt.prototype,"world",2),pt=b([R("wl-question")],pt);var ha=(e,t,n)=>l`<button class="choice" @click=${n}>
    <b>${e}</b> <span class="muted">${t}</span>
  </button>`;var ba={left:560,top:70,height:"auto"},je=new Cr(()=>{je.question?Vl():ee.close("clock"),ee.redraw()});function Vl(){ee.open("clock",e=>new ee(e,"The clock has stopped",{...ba,width:500},()=>Rr(og)))}var no=class extends ee{constructor(){super("board","Woundledger",{width:420,height:"auto",left:120,top:70},()=>Rr(rg))}},gt=()=>ee.open("board",()=>new no);function oo(e){let t=L.mirror?.sheets.get(e)?.name??e,n=r=>l`<wl-connection .mirror=${r}></wl-connection> ${ia(r,e)}`,o=`sheet-${[...e].map(r=>r.codePointAt(0)).join("-")}`;ee.open(o,()=>new ee(o,t,{...ba,width:620},()=>Rr(n)))}function kl(e,t,n){let o=l`<wl-link
    .mirror=${e}
    .links=${lt(e)}
    .piece=${ut(t,n)}
    .askForRolls=${t.hasPlayerOwner}
  ></wl-link>`;return Be(`Link ${n}`,o)}var fa=[];function Bl(){let e=aa(L.mirror),t=n=>l`<wl-rolls .mirror=${n}></wl-rolls>`;e.some(n=>!fa.includes(n))?ee.open("rolls",n=>new ee(n,"A roll is due",{...ba,width:520,top:420},()=>Rr(t))):fa.length&&!e.length&&ee.close("rolls"),fa=e}var Nl=({detail:e})=>oo(e);function Rr(e){if(L.mirror)return e(L.mirror);if(L.connecting)return l`<p>Connecting…</p>`;let t=V.game.modules.get(T)?.manifest,{server:n=t?new URL(t).origin:"",campaignId:o=""}=X("link");return l`<wl-join
    askServer
    .server=${n}
    .campaignId=${o}
    .mayLink=${V.game.user.isGM}
    .trouble=${L.failure}
    @wl-join=${({detail:r})=>Al(r).catch(ue)}
  ></wl-join>`}function og(e){return l`<wl-question
    .mirror=${e}
    .clock=${je}
    .question=${je.question}
    .world=${_e()}
    @wl-select=${Nl}
  ></wl-question>`}function rg(e){return l`<wl-connection .mirror=${e}></wl-connection>
    <wl-clock .mirror=${e}></wl-clock>
    ${je.question?l`<button type="button" class="stopped" @click=${Vl}>The clock has stopped. Decide…</button>`:h}
    <wl-rolls .mirror=${e}></wl-rolls>
    <wl-board .mirror=${e} @wl-select=${Nl}></wl-board>
    <wl-seat
      .mirror=${e}
      .mayLink=${V.game.user.isGM}
      @wl-sign-out=${()=>yl(e)}
      @wl-unlink=${la}
    ></wl-seat>`}var sg=1e4,ya={openBoard:gt,openSheet:e=>oo(Aa(e)),hit:(e,t)=>Ml("recordHit",e,t),treat:(e,t)=>Ml("treat",e,t),sheet(e){let t=ro().sheets.get(Aa(e));return t&&de(Nd,t)},async send(e){return de(ws,await ro().send(he(D,e)))},async rest(e){if(!(Number.isFinite(e)&&e>0))throw new RangeError("Say how many hours the rest takes: rest(8).");let{user:t,time:n}=V.game;if(!t.isGM||Math.abs(n.serverTime-X("rested"))<sg)return;let o=n.worldTime+Math.round(e*3600);await ge("rested",n.serverTime),await n.set(o)}};async function Ml(e,t,n){let o=Aa(t);if(n)return ya.send({[e]:{characterId:o,[ro().ruleset.name]:n}});let r=await oe(ro(),Y(e,{characterId:o}));return r&&de(ws,r)}function ro(){if(!L.mirror)throw new Error(L.failure||"Woundledger is not connected. Open its board, and paste your token.");return L.mirror}function Aa(e){if(typeof e=="string")return e;if(!e)throw new Error("Select a token first.");let t="actor"in e?e.actor:e,n=t&&lt(ro()).of(ut(t));if(!n)throw new Error(`${e.name} is not linked to a character. Link them from the token's HUD.`);return n}var ag=100,Wl=15;async function Fl(){let e=ct(),t=Number(e?.campaign.position);if(!e||t===X("told"))return;if(t<X("told"))return void await ge("told",t);let{entries:n}=await e.client.query.listEntries({campaignId:e.campaignId,fromPosition:BigInt(Math.max(X("told"),t-ag)+1),toPosition:BigInt(t)});for(let o of n)await ig(e,o);e===ct()&&await ge("told",Number(n.at(-1).position))}async function ig(e,t){let n=Ul(t),o=n.filter(s=>!dg(s,e.campaign.concealedCharacterIds));if(o.length&&await Yl(t,Xl(t,o)),o.length===n.length)return;let r={campaignId:e.campaignId,position:Number(t.position),told:o.map(({sequence:s})=>s)};await Yl(t,[Ea("Something concealed happens.")],r)}async function Yl({hash:e},t,n){let o=e.slice(0,15)+(n?"w":"p");if(V.game.messages.has(o))return;let r=V.game.users.contents.filter(({isGM:a})=>a).map(({id:a})=>a),s={_id:o,content:t.map(({outerHTML:a})=>a).join(""),speaker:{alias:"Woundledger"},whisper:n?r:[],flags:n?{woundledger:{whispered:n}}:{}};await V.CONFIG.ChatMessage.documentClass.create(s,{keepId:!0})}async function Ll(e,t){let n=e.getFlag(T,"whispered");if(!n||!V.game.user.isGM)return;let{client:o,campaignId:r,rights:s}=await L.seated();if(r!==n.campaignId||!s.gm)return;let a=BigInt(n.position),[i]=(await o.query.listEntries({campaignId:r,fromPosition:a,toPosition:a})).entries;if(!i)return;let d=Ul(i).filter(({sequence:c})=>!n.told.includes(c));t.querySelector(".message-content")?.replaceChildren(...Xl(i,d))}var Ul=e=>$e(e).filter(({fact:t})=>t.case!=="clockMoved");function dg({characterId:e,otherCharacterIds:t,fact:n},o){return n.case==="commandSkipped"?o.length>0:[n.case==="concealed"||n.case==="revealed"?n.value.characterId:e,...t].some(s=>o.includes(s))}function Xl(e,t){let n=G(e.clock),o=t.map(a=>G(a.clock)===n?kt(a):a.sentence),r=o.length-2*Wl;r>1&&o.splice(Wl,r,`\u2026 ${z(r,"more event")}, in the console's chronicle \u2026`);let s=Ea(n?`Entry ${e.position} \xB7 ${ne(n)}`:`Entry ${e.position}`);return s.className="woundledger-entry",[...o.map(Ea),s]}function Ea(e){return Object.assign(document.createElement("p"),{textContent:e.replace(/[@[]/g,"$&\u2060")})}function Tl(e){let t=e.tokens?.tools;if(!t)return;let n=Object.keys(t).length+1;t[T]={name:T,title:"Woundledger",icon:"fa-solid fa-heart-pulse",order:n,button:!0,onChange:gt}}function Jl({actor:e,name:t},n){n.querySelectorAll(`.${T}-button`).forEach(d=>d.remove());let o=(d,c,u,p)=>n.querySelector(`.col.${d}`)?.append(cg(c,u,p));o("right","Party board","heart-pulse",gt);let{mirror:r}=L;if(!r||!e)return;r.rights.gm&&V.game.user.isGM&&o("right","Link to a character","link",()=>kl(r,e,t));let s=lt(r).of(ut(e));if(!s||!r.sheets.has(s))return;o("left","Wounds","notes-medical",()=>oo(s));let[a,i]=[Y("recordHit",{characterId:s}),Y("treat",{characterId:s})];r.rights.maySend(a)&&o("left","Record a hit","burst",()=>oe(r,a)),r.rights.maySend(i)&&r.ruleset.treatment.length&&o("left","Treat","kit-medical",()=>oe(r,i))}function cg(e,t,n){let o=Object.assign(document.createElement("button"),{type:"button",className:`control-icon ${T}-button`,ariaLabel:e});return o.dataset.tooltip=e,o.append(Object.assign(document.createElement("i"),{className:`fa-solid fa-${t}`,inert:!0})),o.addEventListener("click",n),o}var{Hooks:ht}=V,[lg,Kl]=[new it,new it];function Sa(){je.review(),lg.soon(Fl),Kl.soon(ua),Bl(),ee.redraw()}ht.on("init",()=>{hl(()=>(to(),Sa())),V.game.settings.registerMenu(T,"board",{name:"Campaign and token",label:"Open Woundledger",hint:"Link this world to a campaign, or paste your own token.",icon:"fa-solid fa-heart-pulse",restricted:!1,type:no}),V.game.modules.get(T).api=ya,V.CONFIG.queries["woundledger.catchUp"]=()=>je.catchUp().then(()=>!0),bl((e,t)=>je.around(e,t))});ht.on("ready",()=>{vl();let e="";L.subscribe(()=>{L.failure&&L.failure!==e&&gt(),e=L.failure,Sa()}),to(),!L.connecting&&(V.game.user.isGM?gt():X("link").campaignId&&$n("Woundledger needs your token. Open it from the token tools."))});ht.on("updateWorldTime",()=>(je.ticked(),ee.redraw()));ht.on("userConnected",Sa);for(let e of["canvasReady","createToken","updateActor"])ht.on(e,()=>Kl.soon(ua));ht.on("getSceneControlButtons",Tl);ht.on("renderTokenHUD",(e,t)=>Jl(e.document,t));ht.on("renderChatMessageHTML",(e,t)=>{Ll(e,t)});
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/

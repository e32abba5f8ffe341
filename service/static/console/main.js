var Cc=Object.defineProperty;var Zc=Object.getOwnPropertyDescriptor;var b=(e,t,n,r)=>{for(var o=r>1?void 0:r?Zc(t,n):t,s=e.length-1,a;s>=0;s--)(a=e[s])&&(o=(r?a(t,n,o):a(o))||o);return r&&o&&Cc(t,n,o),o};function un(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var p;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(p||(p={}));function ha(){let e=0,t=0;for(let r=0;r<28;r+=7){let o=this.buf[this.pos++];if(e|=(o&127)<<r,(o&128)==0)return this.assertBounds(),[e,t]}let n=this.buf[this.pos++];if(e|=(n&15)<<28,t=(n&112)>>4,(n&128)==0)return this.assertBounds(),[e,t];for(let r=3;r<=31;r+=7){let o=this.buf[this.pos++];if(t|=(o&127)<<r,(o&128)==0)return this.assertBounds(),[e,t]}throw new Error("invalid varint")}function er(e,t,n){for(let s=0;s<28;s=s+7){let a=e>>>s,i=!(!(a>>>7)&&t==0),l=(i?a|128:a)&255;if(n.push(l),!i)return}let r=e>>>28&15|(t&7)<<4,o=t>>3!=0;if(n.push((o?r|128:r)&255),!!o){for(let s=3;s<31;s=s+7){let a=t>>>s,i=!!(a>>>7),l=(i?a|128:a)&255;if(n.push(l),!i)return}n.push(t>>>31&1)}}var qn=4294967296;function Co(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,r=0,o=0;function s(a,i){let l=Number(e.slice(a,i));o*=n,r=r*n+l,r>=qn&&(o=o+(r/qn|0),r=r%qn)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?ba(r,o):wo(r,o)}function fa(e,t){let n=wo(e,t),r=n.hi&2147483648;r&&(n=ba(n.lo,n.hi));let o=Zo(n.lo,n.hi);return r?"-"+o:o}function Zo(e,t){if({lo:e,hi:t}=wc(e,t),t<=2097151)return String(qn*t+e);let n=e&16777215,r=(e>>>24|t<<8)&16777215,o=t>>16&65535,s=n+r*6777216+o*6710656,a=r+o*8147497,i=o*2,l=1e7;return s>=l&&(a+=Math.floor(s/l),s%=l),a>=l&&(i+=Math.floor(a/l),a%=l),i.toString()+ga(a)+ga(s)}function wc(e,t){return{lo:e>>>0,hi:t>>>0}}function wo(e,t){return{lo:e|0,hi:t|0}}function ba(e,t){return t=~t,e?e=~e+1:t+=1,wo(e,t)}var ga=e=>{let t=String(e);return"0000000".slice(t.length)+t};function mn(e,t){if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Aa(){let e=this.buf[this.pos++],t=e&127;if((e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)==0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)==0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!=0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var W=Vc();function Vc(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),r=BigInt("9223372036854775807"),o=BigInt("0"),s=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>r||i<n)throw new Error(`invalid int64: ${a}`);return i},uParse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>s||i<o)throw new Error(`invalid uint64: ${a}`);return i},enc(a){return e.setBigInt64(0,this.parse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(a){return e.setBigInt64(0,this.uParse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),ya(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Ea(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),ya(n),Co(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Ea(n),Co(n)},dec(n,r){return fa(n,r)},uDec(n,r){return Zo(n,r)}}}function ya(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Ea(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}function pe(e,t){switch(e){case p.STRING:return"";case p.BOOL:return!1;case p.DOUBLE:case p.FLOAT:return 0;case p.INT64:case p.UINT64:case p.SFIXED64:case p.FIXED64:case p.SINT64:return t?"0":W.zero;case p.BYTES:return new Uint8Array(0);default:return 0}}function Sa(e,t){switch(e){case p.BOOL:return t===!1;case p.STRING:return t==="";case p.BYTES:return t instanceof Uint8Array&&!t.byteLength;case p.DOUBLE:case p.FLOAT:return Object.is(t,0);default:return t==0}}var va=2,ge=Symbol.for("reflect unsafe local");function tr(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(r=>r.localName===n)}function Ia(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=va)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!Sa(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function dt(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function nr(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function rr(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function xa(e,t){let n=t.localName;if(t.oneof){let r=t.oneof.localName;e[r].case===n&&(e[r]={case:void 0})}else if(t.presence!=va)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=pe(t.scalar,t.longAsString);break}}function Ie(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function pn(e,t){var n,r,o,s;if(Ie(e)&&ge in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.listKind==i.listKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((r=i.message)===null||r===void 0?void 0:r.typeName)&&((o=a.enum)===null||o===void 0?void 0:o.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function gn(e,t){var n,r,o,s;if(Ie(e)&&ge in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.mapKey===i.mapKey&&a.mapKind==i.mapKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((r=i.message)===null||r===void 0?void 0:r.typeName)&&((o=a.enum)===null||o===void 0?void 0:o.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function ct(e,t){return Ie(e)&&ge in e&&"desc"in e&&Ie(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}function Ra(e){return Ga(e.$typeName)}function he(e){let t=e.fields[0];return Ga(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function or(e){switch(e.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return he(e)}}function Ga(e){return e.startsWith("google.protobuf.")&&["DoubleValue","FloatValue","Int64Value","UInt64Value","Int32Value","UInt32Value","BoolValue","StringValue","BytesValue"].includes(e.substring(16))}var kc=999,Bc=998,sr=2;function N(e,t){if(un(t,e))return t;let n=Fc(e);return t!==void 0&&Nc(e,n,t),n}function Nc(e,t,n){for(let r of e.members){let o=n[r.localName];if(o==null)continue;let s;if(r.kind=="oneof"){let a=tr(n,r);if(!a)continue;s=a,o=nr(n,a)}else s=r;switch(s.fieldKind){case"message":o=ko(s,o);break;case"scalar":o=wa(s,o);break;case"list":o=Wc(s,o);break;case"map":o=Mc(s,o);break}rr(t,s,o)}return t}function wa(e,t){return e.scalar==p.BYTES?Bo(t):t}function Mc(e,t){if(Ie(t)){if(e.scalar==p.BYTES)return Ca(t,Bo);if(e.mapKind=="message")return Ca(t,n=>ko(e,n))}return t}function Wc(e,t){if(Array.isArray(t)){if(e.scalar==p.BYTES)return t.map(Bo);if(e.listKind=="message")return t.map(n=>ko(e,n))}return t}function ko(e,t){if(e.fieldKind=="message"&&!e.oneof&&he(e.message))return wa(e.message.fields[0],t);if(Ie(t)){if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return t;if(!un(t,e.message))return N(e.message,t)}return t}function Bo(e){return Array.isArray(e)?new Uint8Array(e):e}function Ca(e,t){let n={};for(let r of Object.entries(e))n[r[0]]=t(r[1]);return n}var Yc=Symbol(),Za=new WeakMap;function Fc(e){let t;if(Lc(e)){let n=Za.get(e),r,o;if(n)({prototype:r,members:o}=n);else{r={},o=new Set;for(let s of e.members)s.kind!="oneof"&&(s.fieldKind!="scalar"&&s.fieldKind!="enum"||s.presence!=sr&&(o.add(s),r[s.localName]=Vo(s)));Za.set(e,{prototype:r,members:o})}t=Object.create(r),t.$typeName=e.typeName;for(let s of e.members)o.has(s)||s.kind=="field"&&(s.fieldKind=="message"||(s.fieldKind=="scalar"||s.fieldKind=="enum")&&s.presence!=sr)||(t[s.localName]=Vo(s))}else{t={$typeName:e.typeName};for(let n of e.members)(n.kind=="oneof"||n.presence==sr)&&(t[n.localName]=Vo(n))}return t}function Lc(e){switch(e.file.edition){case kc:return!1;case Bc:return!0;default:return e.fields.some(t=>t.presence!=sr&&t.fieldKind!="message"&&!t.oneof)}}function Vo(e){if(e.kind=="oneof")return{case:void 0};if(e.fieldKind=="list")return[];if(e.fieldKind=="map")return{};if(e.fieldKind=="message")return Yc;let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?pe(e.scalar,e.longAsString):e.enum.values[0].number}var Uc=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],D=class extends Error{constructor(t,n,r="FieldValueInvalidError"){super(n),this.name=r,this.field=()=>t}};function Va(e){return e instanceof Error&&Uc.includes(e.name)&&"field"in e&&typeof e.field=="function"}var No=Symbol.for("@bufbuild/protobuf/text-encoding");function hn(){if(globalThis[No]==null){let e=new globalThis.TextEncoder,t=new globalThis.TextDecoder,n;globalThis[No]={encodeUtf8(r){return e.encode(r)},decodeUtf8(r,o){return o?(n===void 0&&(n=new globalThis.TextDecoder("utf-8",{fatal:!0})),n.decode(r)):t.decode(r)},checkUtf8(r){try{return encodeURIComponent(r),!0}catch{return!1}}}}return globalThis[No]}var J;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(J||(J={}));var Wo=34028234663852886e22,Yo=-34028234663852886e22,Fo=4294967295,Lo=2147483647,Uo=-2147483648,Lt=class{constructor(t=hn().encodeUtf8){this.encodeUtf8=t,this.stack=[],this.chunks=[],this.buf=[]}finish(){this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]);let t=0;for(let o=0;o<this.chunks.length;o++)t+=this.chunks[o].length;let n=new Uint8Array(t),r=0;for(let o=0;o<this.chunks.length;o++)n.set(this.chunks[o],r),r+=this.chunks[o].length;return this.chunks=[],n}fork(){return this.stack.push({chunks:this.chunks,buf:this.buf}),this.chunks=[],this.buf=[],this}join(){let t=this.finish(),n=this.stack.pop();if(!n)throw new Error("invalid state, fork stack empty");return this.chunks=n.chunks,this.buf=n.buf,this.uint32(t.byteLength),this.raw(t)}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.buf.length&&(this.chunks.push(new Uint8Array(this.buf)),this.buf=[]),this.chunks.push(t),this}uint32(t){for(ka(t);t>127;)this.buf.push(t&127|128),t=t>>>7;return this.buf.push(t),this}int32(t){return Mo(t),mn(t,this.buf),this}bool(t){return this.buf.push(t?1:0),this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){let n=this.encodeUtf8(t);return this.uint32(n.byteLength),this.raw(n)}float(t){Xc(t);let n=new Uint8Array(4);return new DataView(n.buffer).setFloat32(0,t,!0),this.raw(n)}double(t){let n=new Uint8Array(8);return new DataView(n.buffer).setFloat64(0,t,!0),this.raw(n)}fixed32(t){ka(t);let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,t,!0),this.raw(n)}sfixed32(t){Mo(t);let n=new Uint8Array(4);return new DataView(n.buffer).setInt32(0,t,!0),this.raw(n)}sint32(t){return Mo(t),t=(t<<1^t>>31)>>>0,mn(t,this.buf),this}sfixed64(t){let n=new Uint8Array(8),r=new DataView(n.buffer),o=W.enc(t);return r.setInt32(0,o.lo,!0),r.setInt32(4,o.hi,!0),this.raw(n)}fixed64(t){let n=new Uint8Array(8),r=new DataView(n.buffer),o=W.uEnc(t);return r.setInt32(0,o.lo,!0),r.setInt32(4,o.hi,!0),this.raw(n)}int64(t){let n=W.enc(t);return er(n.lo,n.hi,this.buf),this}sint64(t){let n=W.enc(t),r=n.hi>>31,o=n.lo<<1^r,s=(n.hi<<1|n.lo>>>31)^r;return er(o,s,this.buf),this}uint64(t){let n=W.uEnc(t);return er(n.lo,n.hi,this.buf),this}},ut=class{constructor(t,n=hn().decodeUtf8){this.decodeUtf8=n,this.varint64=ha,this.uint32=Aa,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),r=this.pos-t;if(r>5||r==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let o=n>>>3,s=n&7;if(o<=0||s>5)throw new Error("illegal tag: field no "+o+" wire type "+s);return[o,s]}skip(t,n,r=100){let o=this.pos;switch(t){case J.Varint:for(;this.buf[this.pos++]&128;);break;case J.Bit64:this.pos+=4;case J.Bit32:this.pos+=4;break;case J.LengthDelimited:let s=this.uint32();this.pos+=s;break;case J.StartGroup:if(r<=0)throw new Error("maximum recursion depth reached");for(;;){let[a,i]=this.tag();if(i===J.EndGroup){if(n!==void 0&&a!==n)throw new Error("invalid end group tag");break}this.skip(i,a,r-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(o,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return W.dec(...this.varint64())}uint64(){return W.uDec(...this.varint64())}sint64(){let[t,n]=this.varint64(),r=-(t&1);return t=(t>>>1|(n&1)<<31)^r,n=n>>>1^r,W.dec(t,n)}bool(){let[t,n]=this.varint64();return t!==0||n!==0}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return W.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return W.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){return this.decodeUtf8(this.bytes(),t)}};function Mo(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>Lo||e<Uo)throw new Error("invalid int32: "+e)}function ka(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Fo||e<0)throw new Error("invalid uint32: "+e)}function Xc(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(Number.isFinite(e)&&(e>Wo||e<Yo))throw new Error("invalid float32: "+e)}function Me(e,t){let n=e.fieldKind=="list"?pn(t,e):e.fieldKind=="map"?gn(t,e):Jo(e,t);if(n===!0)return;let r;switch(e.fieldKind){case"list":r=`expected ${Ma(e)}, got ${$(t)}`;break;case"map":r=`expected ${Wa(e)}, got ${$(t)}`;break;default:r=ar(e,t,n)}return new D(e,r)}function To(e,t,n){let r=Jo(e,n);if(r!==!0)return new D(e,`list item #${t+1}: ${ar(e,n,r)}`)}function Ba(e,t,n){let r=Xo(t,e.mapKey);if(r!==!0)return new D(e,`invalid map key: ${ar({scalar:e.mapKey},t,r)}`);let o=Jo(e,n);if(o!==!0)return new D(e,`map entry ${$(t)}: ${ar(e,n,o)}`)}function Jo(e,t){return e.scalar!==void 0?Xo(t,e.scalar):e.enum!==void 0?e.enum.open?Xo(t,p.INT32):e.enum.values.some(n=>n.number===t):ct(t,e.message)}function Xo(e,t){switch(t){case p.DOUBLE:return typeof e=="number";case p.FLOAT:return typeof e!="number"?!1:Number.isNaN(e)||!Number.isFinite(e)?!0:e>Wo||e<Yo?`${e.toFixed()} out of range`:!0;case p.INT32:case p.SFIXED32:case p.SINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>Lo||e<Uo?`${e.toFixed()} out of range`:!0;case p.FIXED32:case p.UINT32:return typeof e!="number"||!Number.isInteger(e)?!1:e>Fo||e<0?`${e.toFixed()} out of range`:!0;case p.BOOL:return typeof e=="boolean";case p.STRING:return typeof e!="string"?!1:hn().checkUtf8(e)||"invalid UTF8";case p.BYTES:return e instanceof Uint8Array;case p.INT64:case p.SFIXED64:case p.SINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return W.parse(e),!0}catch{return`${e} out of range`}return!1;case p.FIXED64:case p.UINT64:if(typeof e=="bigint"||typeof e=="number"||typeof e=="string"&&e.length>0)try{return W.uParse(e),!0}catch{return`${e} out of range`}return!1}}function ar(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${$(t)}`,e.scalar!==void 0?`expected ${Tc(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Na(e.message)}`+n}function $(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:pn(e)?Ma(e.field()):gn(e)?Wa(e.field()):ct(e)?Na(e.desc):un(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Na(e){return`ReflectMessage (${e.typeName})`}function Ma(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${p[e.scalar]})`}}function Wa(e){switch(e.mapKind){case"message":return`ReflectMap (${p[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${p[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${p[e.mapKey]}, ${p[e.scalar]})`}}function Tc(e){switch(e){case p.STRING:return"string";case p.BOOL:return"boolean";case p.INT64:case p.SINT64:case p.SFIXED64:return"bigint (int64)";case p.UINT64:case p.FIXED64:return"bigint (uint64)";case p.BYTES:return"Uint8Array";case p.DOUBLE:return"number (float64)";case p.FLOAT:return"number (float32)";case p.FIXED32:case p.UINT32:return"number (uint32)";case p.INT32:case p.SFIXED32:case p.SINT32:return"number (int32)"}}var Jc=0;function O(e,t,n=!0){return new lr(e,t,n)}var Ya=new WeakMap,lr=class{get sortedFields(){let t=Ya.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((r,o)=>r.number-o.number);return Ya.set(this.desc,n),n}constructor(t,n,r=!0){this.lists=new Map,this.maps=new Map,this.check=r,this.desc=t,this.message=this[ge]=n??N(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return fn(this.message,t),tr(this.message,t)}isSet(t){return fn(this.message,t),Ia(this.message,t)}clear(t){fn(this.message,t),xa(this.message,t)}get(t){fn(this.message,t);let n=nr(this.message,t);switch(t.fieldKind){case"list":let r=this.lists.get(t);return(!r||r[ge]!==n)&&this.lists.set(t,r=new $o(t,n,this.check)),r;case"map":let o=this.maps.get(t);return(!o||o[ge]!==n)&&this.maps.set(t,o=new Qo(t,n,this.check)),o;case"message":return jo(t,n,this.check);case"scalar":return n===void 0?pe(t.scalar,!1):Oo(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(fn(this.message,t),this.check){let o=Me(t,n);if(o)throw o}let r;t.fieldKind=="message"?r=_o(t,n):gn(n)||pn(n)?r=n[ge]:r=Ho(t,n),rr(this.message,t,r)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function fn(e,t){if(t.parent.typeName!==e.$typeName)throw new D(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var $o=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,r){this._field=t,this._arr=this[ge]=n,this.check=r}get(t){let n=this._arr[t];return n===void 0?void 0:Ko(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new D(this._field,`list item #${t+1}: out of range`);if(this.check){let r=To(this._field,t,n);if(r)throw r}this._arr[t]=Fa(this._field,n)}add(t){if(this.check){let n=To(this._field,this._arr.length,t);if(n)throw n}this._arr.push(Fa(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield Ko(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,Ko(this._field,this._arr[t],this.check)]}};var Qo=class{constructor(t,n,r=!0){this.obj=this[ge]=n??{},this.check=r,this._field=t}field(){return this._field}set(t,n){if(this.check){let r=Ba(this._field,t,n);if(r)throw r}return this.obj[ir(t)]=Kc(this._field,n),this}delete(t){let n=ir(t),r=Object.prototype.hasOwnProperty.call(this.obj,n);return r&&delete this.obj[n],r}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=this.obj[ir(t)];return n!==void 0&&(n=Do(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,ir(t))}*keys(){for(let t of Object.keys(this.obj))yield La(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[La(t[0],this._field.mapKey),Do(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield Do(this._field,t,this.check)}forEach(t,n){for(let r of this.entries())t.call(n,r[1],r[0],this)}};function _o(e,t){return ct(t)?Ra(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?Xa(t.message):t.message:t}function jo(e,t,n){return t!==void 0&&(he(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:Oo(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&Ie(t)&&(t=Ua(t))),new lr(e.message,t,n)}function Fa(e,t){return e.listKind=="message"?_o(e,t):Ho(e,t)}function Ko(e,t,n){return e.listKind=="message"?jo(e,t,n):Oo(e,t)}function Kc(e,t){return e.mapKind=="message"?_o(e,t):Ho(e,t)}function Do(e,t,n){return e.mapKind=="message"?jo(e,t,n):t}function ir(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function La(e,t){switch(t){case p.STRING:return e;case p.INT32:case p.FIXED32:case p.UINT32:case p.SFIXED32:case p.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case p.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case p.UINT64:case p.FIXED64:try{return W.uParse(e)}catch{}break;default:try{return W.parse(e)}catch{}break}return e}function Oo(e,t){switch(e.scalar){case p.INT64:case p.SFIXED64:case p.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=W.parse(t));break;case p.FIXED64:case p.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=W.uParse(t));break}return t}function Ho(e,t){switch(e.scalar){case p.INT64:case p.SFIXED64:case p.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=W.parse(t));break;case p.FIXED64:case p.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=W.uParse(t));break}return t}function Ua(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(Ie(e))for(let[n,r]of Object.entries(e))t.fields[n]=Ja(r);return t}function Xa(e){let t={};for(let[n,r]of Object.entries(e.fields))t[n]=Ta(r);return t}function Ta(e){switch(e.kind.case){case"structValue":return Xa(e.kind.value);case"listValue":return e.kind.value.values.map(Ta);case"nullValue":case void 0:return null;default:return e.kind.value}}function Ja(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:Jc};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let r of e)n.values.push(Ja(r));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:Ua(e)};break}return t}function Ka(e,t){return Da(O(e,t)).message}function Da(e){let t=O(e.desc);for(let r of e.fields)if(e.isSet(r))switch(r.fieldKind){case"list":let o=t.get(r);for(let a of e.get(r))o.add(zo(r,a));break;case"map":let s=t.get(r);for(let a of e.get(r).entries())s.set(a[0],zo(r,a[1]));break;default:{t.set(r,zo(r,e.get(r)));break}}let n=e.getUnknown();return n&&n.length>0&&t.setUnknown([...n]),t}function zo(e,t){return e.message!==void 0&&ct(t)?Da(t):e.scalar==p.BYTES&&t instanceof Uint8Array?t.slice():t}function Xt(e){let t=Dc(),n=e.length*3/4;e[e.length-2]=="="?n-=2:e[e.length-1]=="="&&(n-=1);let r=new Uint8Array(n),o=0,s=0,a,i=0;for(let l=0;l<e.length;l++){if(a=t[e.charCodeAt(l)],a===void 0)switch(e[l]){case"=":s=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(s){case 0:i=a,s=1;break;case 1:r[o++]=i<<2|(a&48)>>4,i=a,s=2;break;case 2:r[o++]=(i&15)<<4|(a&60)>>2,i=a,s=3;break;case 3:r[o++]=(i&3)<<6|a,s=0;break}}if(s==1)throw Error("invalid base64 string");return r.subarray(0,o)}function bn(e,t="std"){let n=Qa(t),r=t=="std",o="",s=0,a,i=0;for(let l=0;l<e.length;l++)switch(a=e[l],s){case 0:o+=n[a>>2],i=(a&3)<<4,s=1;break;case 1:o+=n[i|a>>4],i=(a&15)<<2,s=2;break;case 2:o+=n[i|a>>6],o+=n[a&63],s=0;break}return s&&(o+=n[i],r&&(o+="=",s==1&&(o+="="))),o}var dr,$a,Ut;function Qa(e){return dr||(dr="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),$a=dr.slice(0,-2).concat("-","_")),e=="url"?$a:dr}function Dc(){if(!Ut){Ut=[];let e=Qa("std");for(let t=0;t<e.length;t++)Ut[e[t].charCodeAt(0)]=t;Ut[45]=e.indexOf("+"),Ut[95]=e.indexOf("/")}return Ut}function We(e){let t=!1,n=[];for(let r=0;r<e.length;r++){let o=e.charAt(r);switch(o){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(o),t=!1;break;default:t&&(t=!1,o=o.toUpperCase()),n.push(o);break}}return n.join("")}function cr(e){return e.replace(/[A-Z]/g,t=>"_"+t.toLowerCase())}var $c=new Set(["constructor","toString","toJSON","valueOf"]);function Tt(e){return $c.has(e)?e+"$":e}function An(e){for(let t of e.field)dt(t,"jsonName")||(t.jsonName=We(t.name));e.nestedType.forEach(An)}function _a(e,t){let n=e.values.find(r=>r.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function ja(e,t){switch(e){case p.STRING:return t;case p.BYTES:{let n=Qc(t);if(n===!1)throw new Error(`cannot parse ${p[e]} default value: ${t}`);return n}case p.INT64:case p.SFIXED64:case p.SINT64:return W.parse(t);case p.UINT64:case p.FIXED64:return W.uParse(t);case p.DOUBLE:case p.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case p.BOOL:return t==="true";case p.INT32:case p.UINT32:case p.SINT32:case p.FIXED32:case p.SFIXED32:return parseInt(t,10)}}function Qc(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(r){if(this.tail.length>=r){let o=this.tail.substring(0,r);return this.tail=this.tail.substring(r),o}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let r=n.c,o=n.take(2);if(o===!1)return!1;let s=parseInt(r+o,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let r=n.c,o=n.take(2);if(o===!1)return!1;let s=parseInt(r+o,16);if(Number.isNaN(s))return!1;t.push(s);break}case"u":{let r=n.c,o=n.take(4);if(o===!1)return!1;let s=parseInt(r+o,16);if(Number.isNaN(s))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,s,!0),t.push(a[0],a[1],a[2],a[3]);break}case"U":{let r=n.c,o=n.take(8);if(o===!1)return!1;let s=W.uEnc(r+o),a=new Uint8Array(8),i=new DataView(a.buffer);i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*ur(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*ur(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*ur(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function mr(...e){let t=_c();if(!e.length)return t;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let n of e[0].file)Pa(n,t);return t}if("$typeName"in e[0]){let s=function(a){let i=[];for(let l of a.dependency){if(t.getFile(l)!=null||o.has(l))continue;let d=r(l);if(!d)throw new Error(`Unable to resolve ${l}, imported by ${a.name}`);"kind"in d?t.addFile(d,!1,!0):(o.add(d.name),i.push(d))}return i.concat(...i.map(s))},n=e[0],r=e[1],o=new Set;for(let a of[n,...s(n)].reverse())Pa(a,t)}else for(let n of e)for(let r of n.files)t.addFile(r);return t}function _c(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(r,o,s){if(n.set(r.proto.name,r),!o)for(let a of ur(r))this.add(a);if(s)for(let a of r.dependencies)this.addFile(a,o,s)},add(r){if(r.kind=="extension"){let o=t.get(r.extendee.typeName);o||t.set(r.extendee.typeName,o=new Map),o.set(r.number,r)}e.set(r.typeName,r)},get(r){return e.get(r)},getFile(r){return n.get(r)},getMessage(r){let o=e.get(r);return o?.kind=="message"?o:void 0},getEnum(r){let o=e.get(r);return o?.kind=="enum"?o:void 0},getExtension(r){let o=e.get(r);return o?.kind=="extension"?o:void 0},getExtensionFor(r,o){var s;return(s=t.get(r.typeName))===null||s===void 0?void 0:s.get(o)},getService(r){let o=e.get(r);return o?.kind=="service"?o:void 0}}}var jc=998,Oc=999,Hc=9999,zc=9,En=10,yn=11,Pc=12,Oa=14,ns=3,qc=2,Ha=1,eu=0,Po=1,za=2,tu=3,nu=1,ru=2,ou=1,su=2;var au=1001,ei={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2}};function Pa(e,t){var n,r;let o={kind:"file",proto:e,deprecated:(r=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&r!==void 0?r:!1,edition:cu(e),name:e.name.replace(/\.proto$/,""),dependencies:uu(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,a={get(i){return s.get(i)},add(i){var l;fe(((l=i.proto.options)===null||l===void 0?void 0:l.mapEntry)===!0),s.set(i.typeName,i)}};for(let i of e.enumType)ti(i,o,void 0,t);for(let i of e.messageType)ni(i,o,void 0,t,a);for(let i of e.service)iu(i,o,t);qo(o,t);for(let i of s.values())es(i,t,a);for(let i of o.messages)es(i,t,a),qo(i,t);t.addFile(o,!0)}function qo(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let r=ts(n,e,t);e.extensions.push(r),t.add(r)}break;case"message":for(let n of e.proto.extension){let r=ts(n,e,t);e.nestedExtensions.push(r),t.add(r)}for(let n of e.nestedMessages)qo(n,t);break}}function es(e,t,n){let r=e.proto.oneofDecl.map(s=>du(s,e)),o=new Set;for(let s of e.proto.field){let a=gu(s,r),i=ts(s,e,t,a,n);e.fields.push(i),e.field[i.localName]=i,a===void 0?e.members.push(i):(a.fields.push(i),o.has(a)||(o.add(a),e.members.push(a)))}for(let s of r.filter(a=>o.has(a)))e.oneofs.push(s);for(let s of e.nestedMessages)es(s,t,n)}function ti(e,t,n,r){var o,s,a,i,l;let d=mu(e.name,e.value),u={kind:"enum",proto:e,deprecated:(s=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,open:!0,name:e.name,typeName:pr(e,n,t),value:{},values:[],sharedPrefix:d,toString(){return`enum ${this.typeName}`}};u.open=Au(u),r.add(u);for(let m of e.value){let f=m.name;u.values.push(u.value[m.number]={kind:"enum_value",proto:m,deprecated:(i=(a=m.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:u,name:f,localName:Tt(d==null?f:f.substring(d.length)),number:m.number,toString(){return`enum value ${u.typeName}.${f}`}})}((l=n?.nestedEnums)!==null&&l!==void 0?l:t.enums).push(u)}function ni(e,t,n,r,o){var s,a,i,l;let d={kind:"message",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,name:e.name,typeName:pr(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?o.add(d):(((l=n?.nestedMessages)!==null&&l!==void 0?l:t.messages).push(d),r.add(d));for(let u of e.enumType)ti(u,t,d,r);for(let u of e.nestedType)ni(u,t,d,r,o)}function iu(e,t,n){var r,o;let s={kind:"service",proto:e,deprecated:(o=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,file:t,name:e.name,typeName:pr(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let a of e.method){let i=lu(a,s,n);s.methods.push(i),s.method[i.localName]=i}}function lu(e,t,n){var r,o,s,a;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let l=n.getMessage(Ye(e.inputType)),d=n.getMessage(Ye(e.outputType));fe(l,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),fe(d,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let u=e.name;return{kind:"rpc",proto:e,deprecated:(o=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,parent:t,name:u,localName:Tt(u.length?Tt(u[0].toLowerCase()+u.substring(1)):u),methodKind:i,input:l,output:d,idempotency:(a=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&a!==void 0?a:eu,toString(){return`rpc ${t.typeName}.${u}`}}}function du(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Tt(We(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function ts(e,t,n,r,o){var s,a,i;let l=o===void 0,d={kind:"field",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:hu(e,r,l,t),utf8Validation:yu(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0};if(l){let g=t.kind=="file"?t:t.file,A=t.kind=="file"?void 0:t,y=pr(e,A,g);d.kind="extension",d.file=g,d.parent=A,d.oneof=void 0,d.typeName=y,d.jsonName=`[${y}]`,d.toString=()=>`extension ${y}`;let Z=n.getMessage(Ye(e.extendee));fe(Z,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),d.extendee=Z}else{let g=t;fe(g.kind=="message"),d.parent=g,d.oneof=r,d.localName=r?We(e.name):Tt(We(e.name)),d.jsonName=e.jsonName,d.toString=()=>`field ${g.typeName}.${e.name}`}let u=e.label,m=e.type,f=(i=e.options)===null||i===void 0?void 0:i.jstype;if(u===ns){let g=m==yn?o?.get(Ye(e.typeName)):void 0;if(g){d.fieldKind="map";let{key:A,value:y}=bu(g);return d.mapKey=A.scalar,d.mapKind=y.fieldKind,d.message=y.message,d.delimitedEncoding=!1,d.enum=y.enum,d.scalar=y.scalar,d}switch(d.fieldKind="list",m){case yn:case En:d.listKind="message",d.message=n.getMessage(Ye(e.typeName)),fe(d.message),d.delimitedEncoding=qa(e,t);break;case Oa:d.listKind="enum",d.enum=n.getEnum(Ye(e.typeName)),fe(d.enum);break;default:d.listKind="scalar",d.scalar=m,d.longAsString=f==Ha;break}return d.packed=fu(e,t),d}switch(m){case yn:case En:d.fieldKind="message",d.message=n.getMessage(Ye(e.typeName)),fe(d.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),d.delimitedEncoding=qa(e,t),d.getDefaultValue=()=>{};break;case Oa:{let g=n.getEnum(Ye(e.typeName));fe(g!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),d.fieldKind="enum",d.enum=n.getEnum(Ye(e.typeName)),d.getDefaultValue=()=>dt(e,"defaultValue")?_a(g,e.defaultValue):void 0;break}default:{d.fieldKind="scalar",d.scalar=m,d.longAsString=f==Ha,d.getDefaultValue=()=>dt(e,"defaultValue")?ja(m,e.defaultValue):void 0;break}}return d}function cu(e){switch(e.syntax){case"":case"proto2":return jc;case"proto3":return Oc;case"editions":if(e.edition===Hc)return au;if(e.edition in ei)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function uu(e,t){return e.dependency.map(n=>{let r=t.getFile(n);if(!r)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return r})}function mu(e,t){let n=pu(e)+"_";for(let r of t){if(!r.name.toLowerCase().startsWith(n))return;let o=r.name.substring(n.length);if(o.length==0||/^\d/.test(o))return}return n}function pu(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function pr(e,t,n){let r;return t?r=`${t.typeName}.${e.name}`:n.proto.package.length>0?r=`${n.proto.package}.${e.name}`:r=`${e.name}`,r}function Ye(e){return e.startsWith(".")?e.substring(1):e}function gu(e,t){if(!dt(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return fe(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function hu(e,t,n,r){if(e.label==qc)return tu;if(e.label==ns)return za;if(t||e.proto3Optional||n)return Po;let o=mt("fieldPresence",{proto:e,parent:r});return o==za&&(e.type==yn||e.type==En)?Po:o}function fu(e,t){if(e.label!=ns)return!1;switch(e.type){case zc:case Pc:case En:case yn:return!1}let n=e.options;return n&&dt(n,"packed")?n.packed:nu==mt("repeatedFieldEncoding",{proto:e,parent:t})}function bu(e){let t=e.fields.find(r=>r.number===1),n=e.fields.find(r=>r.number===2);return fe(t&&t.fieldKind=="scalar"&&t.scalar!=p.BYTES&&t.scalar!=p.FLOAT&&t.scalar!=p.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function Au(e){var t;return ou==mt("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function qa(e,t){return e.type==En?!0:ru==mt("messageEncoding",{proto:e,parent:t})}function yu(e,t){return su==mt("utf8Validation",{proto:e,parent:t})}function mt(e,t){var n,r;let o=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(o){let s=o[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return mt(e,(r=t.parent)!==null&&r!==void 0?r:t.file);let s=ei[t.edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return mt(e,t.parent)}function fe(e,t){if(!e)throw new Error(t)}function ri(e){let t=Eu(e);return t.messageType.forEach(An),mr(t,()=>{}).getFile(t.name)}function Eu(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(oi),enumType:e.enumType.map(si)}))}function oi(e){var t,n,r,o,s,a,i,l;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(Su))!==null&&n!==void 0?n:[],extension:[],nestedType:(o=(r=e.nestedType)===null||r===void 0?void 0:r.map(oi))!==null&&o!==void 0?o:[],enumType:(a=(s=e.enumType)===null||s===void 0?void 0:s.map(si))!==null&&a!==void 0?a:[],extensionRange:(l=(i=e.extensionRange)===null||i===void 0?void 0:i.map(u=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},u)))!==null&&l!==void 0?l:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function Su(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?vu(e.options):void 0}))}function vu(e){var t,n,r;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(r=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&r!==void 0?r:[],uninterpretedOption:[]}))}function si(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function k(e,t,...n){return n.reduce((r,o)=>r.nestedMessages[o],e.messages[t])}function ee(e,t,...n){if(n.length==0)return e.enums[t];let r=n.pop();return n.reduce((o,s)=>o.nestedMessages[s],e.messages[t]).nestedEnums[r]}var rs=ri({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true"},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var Ri=k(rs,1);var ai;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(ai||(ai={}));var ii;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(ii||(ii={}));var li;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(li||(li={}));var di;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(di||(di={}));var ci;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(ci||(ci={}));var ui;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(ui||(ui={}));var mi;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(mi||(mi={}));var pi;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(pi||(pi={}));var gr;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(gr||(gr={}));var gi;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(gi||(gi={}));var hi;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(hi||(hi={}));var fi;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(fi||(fi={}));var bi;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(bi||(bi={}));var Ai;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(Ai||(Ai={}));var yi;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(yi||(yi={}));var Ei;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Ei||(Ei={}));var Si;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY"})(Si||(Si={}));var vi;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(vi||(vi={}));var Ii;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(Ii||(Ii={}));var xi;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(xi||(xi={}));function os(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function Fe(e,t,n){let r=O(e,void 0,!1);return Gi(r,new ut(t),os(n),!1,t.byteLength),r.message}function Gi(e,t,n,r,o){var s;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from binary: maximum recursion depth of ${n.recursionLimit} reached`);let a=r?t.len:t.pos+o,i,l,d=(s=e.getUnknown())!==null&&s!==void 0?s:[];for(;t.pos<a&&([i,l]=t.tag(),!(r&&l==J.EndGroup));){let u=e.findNumber(i);if(!u){let m=n.recursionLimit-n.depth,f=t.skip(l,i,m);n.readUnknownFields&&d.push({no:i,wireType:l,data:f});continue}ss(e,t,u,l,n)}if(r&&(l!=J.EndGroup||i!==o))throw new Error("invalid end group tag");d.length>0&&e.setUnknown(d),n.depth--}function ss(e,t,n,r,o){var s;switch(n.fieldKind){case"scalar":e.set(n,Jt(t,n.scalar,n.utf8Validation));break;case"enum":let a=Jt(t,p.INT32);if(n.enum.open)e.set(n,a);else if(n.enum.values.some(l=>l.number===a))e.set(n,a);else if(o.readUnknownFields){let l=[];mn(a,l);let d=(s=e.getUnknown())!==null&&s!==void 0?s:[];d.push({no:n.number,wireType:r,data:new Uint8Array(l)}),e.setUnknown(d)}break;case"message":e.set(n,as(t,o,n,e.get(n)));break;case"list":xu(t,r,e.get(n),o);break;case"map":Iu(t,e.get(n),o);break}}function Iu(e,t,n){let r=t.field(),o,s,a=e.uint32(),i=e.pos+a;for(;e.pos<i;){let[l]=e.tag();switch(l){case 1:o=Jt(e,r.mapKey,r.utf8Validation);break;case 2:switch(r.mapKind){case"scalar":s=Jt(e,r.scalar,r.utf8Validation);break;case"enum":s=e.int32();break;case"message":s=as(e,n,r);break}break}}if(o===void 0&&(o=pe(r.mapKey,!1)),s===void 0)switch(r.mapKind){case"scalar":s=pe(r.scalar,!1);break;case"enum":s=r.enum.values[0].number;break;case"message":s=O(r.message,void 0,!1);break}t.set(o,s)}function xu(e,t,n,r){var o;let s=n.field();if(s.listKind==="message"){n.add(as(e,r,s));return}let a=(o=s.scalar)!==null&&o!==void 0?o:p.INT32;if(!(t==J.LengthDelimited&&a!=p.STRING&&a!=p.BYTES)){n.add(Jt(e,a,s.utf8Validation));return}let l=e.uint32()+e.pos;for(;e.pos<l;)n.add(Jt(e,a,s.utf8Validation))}function as(e,t,n,r){let o=n.delimitedEncoding,s=r??O(n.message,void 0,!1);return Gi(s,e,t,o,o?n.number:e.uint32()),s}function Jt(e,t,n=!1){switch(t){case p.STRING:return e.string(n);case p.BOOL:return e.bool();case p.DOUBLE:return e.double();case p.FLOAT:return e.float();case p.INT32:return e.int32();case p.INT64:return e.int64();case p.UINT64:return e.uint64();case p.FIXED64:return e.fixed64();case p.BYTES:return e.bytes();case p.FIXED32:return e.fixed32();case p.SFIXED32:return e.sfixed32();case p.SFIXED64:return e.sfixed64();case p.SINT64:return e.sint64();case p.UINT32:return e.uint32();case p.SINT32:return e.sint32()}}function R(e,t){var n;let r=Fe(Ri,Xt(e));return r.messageType.forEach(An),r.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],mr(r,s=>t?.find(a=>a.proto.name===s)).getFile(r.name)}var Kt=R("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM");var Q=R("Ch5nb29nbGUvcHJvdG9idWYvZHVyYXRpb24ucHJvdG8SD2dvb2dsZS5wcm90b2J1ZiIqCghEdXJhdGlvbhIPCgdzZWNvbmRzGAEgASgDEg0KBW5hbm9zGAIgASgFQoMBChNjb20uZ29vZ2xlLnByb3RvYnVmQg1EdXJhdGlvblByb3RvUAFaMWdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2R1cmF0aW9ucGL4AQGiAgNHUEKqAh5Hb29nbGUuUHJvdG9idWYuV2VsbEtub3duVHlwZXNiBnByb3RvMw");var Ru=R("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFueVByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Ci=k(Ru,0);var Gu=3,Zi={writeUnknownFields:!0};function Cu(e){return e?Object.assign(Object.assign({},Zi),e):Zi}function pt(e,t,n){return hr(new Lt,Cu(n),O(e,t)).finish()}function hr(e,t,n){var r;for(let o of n.sortedFields){if(!n.isSet(o)){if(o.presence==Gu)throw new Error(`cannot encode ${o} to binary: required field not set`);continue}is(e,t,n,o)}if(t.writeUnknownFields)for(let{no:o,wireType:s,data:a}of(r=n.getUnknown())!==null&&r!==void 0?r:[])e.tag(o,s).raw(a);return e}function is(e,t,n,r){var o;switch(r.fieldKind){case"scalar":case"enum":fr(e,n.desc.typeName,r.name,(o=r.scalar)!==null&&o!==void 0?o:p.INT32,r.number,n.get(r));break;case"list":Zu(e,t,r,n.get(r));break;case"message":wi(e,t,r,n.get(r));break;case"map":for(let[s,a]of n.get(r))wu(e,t,r,s,a);break}}function fr(e,t,n,r,o,s){Vi(e.tag(o,Vu(r)),t,n,r,s)}function wi(e,t,n,r){n.delimitedEncoding?hr(e.tag(n.number,J.StartGroup),t,r).tag(n.number,J.EndGroup):hr(e.tag(n.number,J.LengthDelimited).fork(),t,r).join()}function Zu(e,t,n,r){var o;if(n.listKind=="message"){for(let a of r)wi(e,t,n,a);return}let s=(o=n.scalar)!==null&&o!==void 0?o:p.INT32;if(n.packed){if(!r.size)return;e.tag(n.number,J.LengthDelimited).fork();for(let a of r)Vi(e,n.parent.typeName,n.name,s,a);e.join();return}for(let a of r)fr(e,n.parent.typeName,n.name,s,n.number,a)}function wu(e,t,n,r,o){var s;switch(e.tag(n.number,J.LengthDelimited).fork(),fr(e,n.parent.typeName,n.name,n.mapKey,1,r),n.mapKind){case"scalar":case"enum":fr(e,n.parent.typeName,n.name,(s=n.scalar)!==null&&s!==void 0?s:p.INT32,2,o);break;case"message":hr(e.tag(2,J.LengthDelimited).fork(),t,o).join();break}e.join()}function Vi(e,t,n,r,o){try{switch(r){case p.STRING:e.string(o);break;case p.BOOL:e.bool(o);break;case p.DOUBLE:e.double(o);break;case p.FLOAT:e.float(o);break;case p.INT32:e.int32(o);break;case p.INT64:e.int64(o);break;case p.UINT64:e.uint64(o);break;case p.FIXED64:e.fixed64(o);break;case p.BYTES:e.bytes(o);break;case p.FIXED32:e.fixed32(o);break;case p.SFIXED32:e.sfixed32(o);break;case p.SFIXED64:e.sfixed64(o);break;case p.SINT64:e.sint64(o);break;case p.UINT32:e.uint32(o);break;case p.SINT32:e.sint32(o);break}}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}function Vu(e){switch(e){case p.BYTES:case p.STRING:return J.LengthDelimited;case p.DOUBLE:case p.FIXED64:case p.SFIXED64:return J.Bit64;case p.FIXED32:case p.SFIXED32:case p.FLOAT:return J.Bit32;default:return J.Varint}}function ki(e,t,n){let r=!1;return n||(n=N(Ci),r=!0),n.value=pt(e,t),n.typeUrl=Nu(t.$typeName),r?n:void 0}function Bu(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,r=Ni(e.typeUrl);return n===r}function Bi(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Ni(e.typeUrl));if(!(!n||!Bu(e,n)))return Fe(n,e.value)}function Nu(e){return`type.googleapis.com/${e}`}function Ni(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}var ls=R("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5GkUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZSobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Mi=k(ls,0),ds=k(ls,1),Wi=k(ls,2),br;(function(e){e[e.NULL_VALUE=0]="NULL_VALUE"})(br||(br={}));function Yi(e,t,n){Li(t,e);let r=Mu(e.$unknown,t),[o,s,a]=Dt(t),i=os(n);for(let l of r)ss(o,new ut(l.data),s,l.wireType,i);return a()}function Fi(e,t,n){var r;Li(t,e);let o=((r=e.$unknown)!==null&&r!==void 0?r:[]).filter(d=>d.no!==t.number),[s,a]=Dt(t,n),i=new Lt;is(i,{writeUnknownFields:!0},s,a);let l=new ut(i.finish());for(;l.pos<l.len;){let[d,u]=l.tag(),m=l.skip(u,d);o.push({no:d,wireType:u,data:m})}e.$unknown=o}function Mu(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function Dt(e,t){let n=e.typeName,r=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),o=Object.assign(Object.assign({},e.extendee),{fields:[r],members:[r],oneofs:[]}),s=N(o,t!==void 0?{[n]:t}:void 0);return[O(o,s),r,()=>{let a=s[n];if(a===void 0){let i=e.message;return he(i)?pe(i.fields[0].scalar,i.fields[0].longAsString):N(i)}return a}]}function Li(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var Wu=3,Yu=2,Ui={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function Fu(e){return e?Object.assign(Object.assign({},Ui),e):Ui}function be(e,t,n){return Sn(O(e,t),Fu(n))}function Ar(e,t,n){var r;let o=be(e,t,n);return JSON.stringify(o,null,(r=n?.prettySpaces)!==null&&r!==void 0?r:0)}function Ti(e,t){var n;if(e.typeName=="google.protobuf.NullValue")return null;let r=(n=e.value[t])===null||n===void 0?void 0:n.name;if(r===void 0)throw new Error(`${t} is not a value in ${e}`);return r}function Sn(e,t){var n;let r=Ji(e,t);if(r!==void 0)return r;let o={};for(let s of e.sortedFields){if(!e.isSet(s)){if(s.presence==Wu)throw new Error(`cannot encode ${s} to JSON: required field not set`);if(!t.alwaysEmitImplicit||s.presence!==Yu)continue}let a=Xi(s,e.get(s),t);a!==void 0&&(o[Xu(s,t)]=a)}if(t.registry){let s=new Set;for(let{no:a}of(n=e.getUnknown())!==null&&n!==void 0?n:[])if(!s.has(a)){s.add(a);let i=t.registry.getExtensionFor(e.desc,a);if(!i)continue;let l=Yi(e.message,i),[d,u]=Dt(i,l),m=Xi(u,d.get(u),t);m!==void 0&&(o[i.jsonName]=m)}}return o}function Xi(e,t,n){switch(e.fieldKind){case"scalar":return yr(e,t);case"message":return Sn(t,n);case"enum":return cs(e.enum,t,n.enumAsInteger);case"list":return Uu(t,n);case"map":return Lu(t,n)}}function Lu(e,t){let n=e.field(),r={};switch(n.mapKind){case"scalar":for(let[o,s]of e)r[o]=yr(n,s);break;case"message":for(let[o,s]of e)r[o]=Sn(s,t);break;case"enum":for(let[o,s]of e)r[o]=cs(n.enum,s,t.enumAsInteger);break}return t.alwaysEmitImplicit||e.size>0?r:void 0}function Uu(e,t){let n=e.field(),r=[];switch(n.listKind){case"scalar":for(let o of e)r.push(yr(n,o));break;case"enum":for(let o of e)r.push(cs(n.enum,o,t.enumAsInteger));break;case"message":for(let o of e)r.push(Sn(o,t));break}return t.alwaysEmitImplicit||r.length>0?r:void 0}function cs(e,t,n){var r;if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: expected number, got ${$(t)}`);if(e.typeName=="google.protobuf.NullValue")return null;if(n)return t;let o=e.value[t];return(r=o?.name)!==null&&r!==void 0?r:t}function yr(e,t){var n,r,o,s,a,i;switch(e.scalar){case p.INT32:case p.SFIXED32:case p.SINT32:case p.FIXED32:case p.UINT32:if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: ${(n=Me(e,t))===null||n===void 0?void 0:n.message}`);return t;case p.FLOAT:case p.DOUBLE:if(typeof t!="number")throw new Error(`cannot encode ${e} to JSON: ${(r=Me(e,t))===null||r===void 0?void 0:r.message}`);return Number.isNaN(t)?"NaN":t===Number.POSITIVE_INFINITY?"Infinity":t===Number.NEGATIVE_INFINITY?"-Infinity":t;case p.STRING:if(typeof t!="string")throw new Error(`cannot encode ${e} to JSON: ${(o=Me(e,t))===null||o===void 0?void 0:o.message}`);return t;case p.BOOL:if(typeof t!="boolean")throw new Error(`cannot encode ${e} to JSON: ${(s=Me(e,t))===null||s===void 0?void 0:s.message}`);return t;case p.UINT64:case p.FIXED64:case p.INT64:case p.SFIXED64:case p.SINT64:if(typeof t=="bigint"||typeof t=="string"||typeof t=="number"&&Number.isInteger(t))return t.toString();throw new Error(`cannot encode ${e} to JSON: ${(a=Me(e,t))===null||a===void 0?void 0:a.message}`);case p.BYTES:if(t instanceof Uint8Array)return bn(t);throw new Error(`cannot encode ${e} to JSON: ${(i=Me(e,t))===null||i===void 0?void 0:i.message}`)}}function Xu(e,t){return t.useProtoFieldName?e.name:e.jsonName}function Ji(e,t){if(e.desc.typeName.startsWith("google.protobuf."))switch(e.desc.typeName){case"google.protobuf.Any":return Tu(e.message,t);case"google.protobuf.Timestamp":return Du(e.message);case"google.protobuf.Duration":return Ju(e.message);case"google.protobuf.FieldMask":return Ku(e.message);case"google.protobuf.Struct":return Ki(e.message);case"google.protobuf.Value":return us(e.message);case"google.protobuf.ListValue":return Di(e.message);default:if(he(e.desc)){let n=e.desc.fields[0];return yr(n,e.get(n))}return}}function Tu(e,t){if(e.typeUrl==="")return{};let{registry:n}=t,r,o;if(n&&(r=Bi(e,n),r&&(o=n.getMessage(r.$typeName))),!o||!r)throw new Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let s=O(o,r),a=or(o)?{value:Ji(s,t)}:Sn(s,t);return a["@type"]=e.typeUrl,a}function Ju(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw new Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let r=e.seconds.toString();if(n!==0){let o=Math.abs(n).toString();o="0".repeat(9-o.length)+o,o.substring(3)==="000000"?o=o.substring(0,3):o.substring(6)==="000"&&(o=o.substring(0,6)),r+="."+o,n<0&&t==0&&(r="-"+r)}return r+"s"}function Ku(e){return e.paths.map(t=>{if(cr(We(t))!==t)throw new Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return We(t)}).join(",")}function Ki(e){let t={};for(let[n,r]of Object.entries(e.fields))t[n]=us(r);return t}function us(e){switch(e.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(e.kind.value))throw new Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case"boolValue":return e.kind.value;case"stringValue":return e.kind.value;case"structValue":return Ki(e.kind.value);case"listValue":return Di(e.kind.value);default:throw new Error(`${e.$typeName} must have a value`)}}function Di(e){return e.values.map(us)}function Du(e){let t=Number(e.seconds)*1e3;if(t<Date.parse("0001-01-01T00:00:00Z")||t>Date.parse("9999-12-31T23:59:59Z"))throw new Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 99999999`);let n="Z";if(e.nanos>0){let r=(e.nanos+1e9).toString().substring(1);r.substring(3)==="000000"?n="."+r.substring(0,3)+"Z":r.substring(6)==="000"?n="."+r.substring(0,6)+"Z":n="."+r+"Z"}return new Date(t).toISOString().replace(".000Z",n)}function $u(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function Qi(e,t,n){return te(e,qu(t,e.typeName),n)}function te(e,t,n){let r=O(e);try{vn(r,t,$u(n))}catch(o){throw Va(o)?new Error(`cannot decode ${o.field()} from JSON: ${o.message}`,{cause:o}):o}return r.message}var ms=new WeakMap;function Qu(e,t){var n;if(!ms.has(e)){let r=new Map;for(let o of e.fields)r.set(o.name,o).set(o.jsonName,o);ms.set(e,r)}return(n=ms.get(e))===null||n===void 0?void 0:n.get(t)}function vn(e,t,n){var r;if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.desc} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);if(tm(e,t,n)){n.depth--;return}if(t==null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode ${e.desc} from JSON: ${$(t)}`);let o=new Map,s=new Set;for(let[a,i]of Object.entries(t)){let l=Qu(e.desc,a);if(l){if(s.has(l))throw new D(l,"set multiple times");if(s.add(l),l.oneof&&i===null&&l.fieldKind=="scalar")continue;if(l.oneof){let d=o.get(l.oneof);if(d!==void 0)throw new D(l.oneof,`oneof set multiple times by ${d.name} and ${l.name}`);o.set(l.oneof,l)}$i(e,l,i,n)}else{let d;if(a.startsWith("[")&&a.endsWith("]")&&(d=(r=n.registry)===null||r===void 0?void 0:r.getExtension(a.substring(1,a.length-1)))&&d.extendee.typeName===e.desc.typeName){let[u,m,f]=Dt(d);$i(u,m,i,n),Fi(e.message,d,f())}if(!d&&!n.ignoreUnknownFields)throw new Error(`cannot decode ${e.desc} from JSON: key "${a}" is unknown`)}}n.depth--}function $i(e,t,n,r){switch(t.fieldKind){case"scalar":zu(e,t,n);break;case"enum":Hu(e,t,n,r);break;case"message":Ou(e,t,n,r);break;case"list":ju(e.get(t),n,r);break;case"map":_u(e.get(t),n,r);break}}function _i(e,t,n){if(e.scalar&&t!==null)return ps(e,t);if(e.message&&!Er(e,t)){let r=O(e.message);return vn(r,t,n),r}if(e.enum&&!Er(e,t))return ji(e.enum,t,n.ignoreUnknownFields);throw new D(e,`${e.fieldKind==="list"?"list item":"map value"} must not be null`)}function _u(e,t,n){if(t===null)return;let r=e.field();if(typeof t!="object"||Array.isArray(t))throw new D(r,"expected object, got "+$(t));let o=new Set;for(let[s,a]of Object.entries(t)){let i=Pu(r.mapKey,s);if(o.has(i))throw new D(r,`duplicate map key "${s}"`);o.add(i);let l=_i(r,a,n);l!==Sr&&e.set(i,l)}}function ju(e,t,n){if(t===null)return;let r=e.field();if(!Array.isArray(t))throw new D(r,"expected Array, got "+$(t));for(let o of t){let s=_i(r,o,n);s!==Sr&&e.add(s)}}function Ou(e,t,n,r){if(Er(t,n)){e.clear(t);return}let o=e.isSet(t)?e.get(t):O(t.message);vn(o,n,r),e.set(t,o)}function Hu(e,t,n,r){if(Er(t,n)){e.clear(t);return}let o=ji(t.enum,n,r.ignoreUnknownFields);o!==Sr&&e.set(t,o)}function zu(e,t,n){n===null?e.clear(t):e.set(t,ps(t,n))}function Er(e,t){var n,r;return t===null&&((n=e.message)===null||n===void 0?void 0:n.typeName)!="google.protobuf.Value"&&((r=e.enum)===null||r===void 0?void 0:r.typeName)!="google.protobuf.NullValue"}var Sr=Symbol();function ji(e,t,n){if(t===null)return e.values[0].number;switch(typeof t){case"number":if(Number.isInteger(t))return t;break;case"string":let r=e.values.find(o=>o.name===t);if(r!==void 0)return r.number;if(n)return Sr;break}throw new Error(`cannot decode ${e} from JSON: ${$(t)}`)}function ps(e,t){switch(e.scalar){case p.DOUBLE:case p.FLOAT:if(t==="NaN")return NaN;if(t==="Infinity")return Number.POSITIVE_INFINITY;if(t==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof t=="number"){if(Number.isNaN(t))throw new D(e,"unexpected NaN number");if(!Number.isFinite(t))throw new D(e,"unexpected infinite number");break}if(typeof t=="string"){if(t===""||t.trim().length!==t.length)break;let n=Number(t);if(!Number.isFinite(n))break;return n}break;case p.INT32:case p.FIXED32:case p.SFIXED32:case p.SINT32:case p.UINT32:return Oi(t);case p.BYTES:if(typeof t=="string"){if(t==="")return new Uint8Array(0);try{return Xt(t)}catch(n){let r=n instanceof Error?n.message:String(n);throw new D(e,r)}}break}return t}function Pu(e,t){switch(e){case p.BOOL:switch(t){case"true":return!0;case"false":return!1}return t;case p.INT32:case p.FIXED32:case p.UINT32:case p.SFIXED32:case p.SINT32:return Oi(t);case p.INT64:case p.SINT64:case p.SFIXED64:case p.UINT64:case p.FIXED64:return/^-?0+$/.test(t)?"0":t.replace(/^(-?)0+(?=\d)/,"$1");default:return t}}function Oi(e){if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function qu(e,t){let n;try{n=JSON.parse(e)}catch(r){let o=r instanceof Error?r.message:String(r);throw new Error(`cannot decode message ${t} from JSON: ${o}`,{cause:r})}return em(e,t),n}function em(e,t){let n=[],r=!1,o=0;for(;o<e.length;)switch(e[o]){case"{":n.push(new Set),r=!0,o++;break;case"[":n.push(null),r=!1,o++;break;case"}":case"]":n.pop(),r=!1,o++;break;case",":r=n[n.length-1]!=null,o++;break;case":":r=!1,o++;break;case'"':{let s=o++,a=!1;for(;o<e.length;){if(e[o]=="\\"){a=!0,o+=2;continue}if(e[o]=='"')break;o++}let i=o++,l=n[n.length-1];if(r&&l){let d=a?JSON.parse(e.substring(s,i+1)):e.substring(s+1,i);if(l.has(d))throw new Error(`cannot decode message ${t} from JSON: duplicate object key "${d}"`);l.add(d)}r=!1;break}default:o++;break}}function tm(e,t,n){if(!e.desc.typeName.startsWith("google.protobuf."))return!1;switch(e.desc.typeName){case"google.protobuf.Any":return nm(e.message,t,n),!0;case"google.protobuf.Timestamp":return rm(e.message,t),!0;case"google.protobuf.Duration":return om(e.message,t),!0;case"google.protobuf.FieldMask":return sm(e.message,t),!0;case"google.protobuf.Struct":return Hi(e.message,t,n),!0;case"google.protobuf.Value":return gs(e.message,t,n),!0;case"google.protobuf.ListValue":return zi(e.message,t,n),!0;default:if(he(e.desc)){let r=e.desc.fields[0];return t===null?e.clear(r):e.set(r,ps(r,t)),!0}return!1}}function nm(e,t,n){var r;if(t===null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${$(t)}`);if(Object.keys(t).length==0)return;let o=t["@type"];if(typeof o!="string"||o=="")throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let s=o.includes("/")?o.substring(o.lastIndexOf("/")+1):o;if(!s.length)throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=(r=n.registry)===null||r===void 0?void 0:r.getMessage(s);if(!a)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${o} is not in the type registry`);let i=O(a);if(or(a)&&Object.prototype.hasOwnProperty.call(t,"value")){let l=t.value;vn(i,l,n)}else{let l=Object.assign({},t);delete l["@type"],vn(i,l,n)}ki(i.desc,i.message,e)}function rm(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${$(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let r=Date.parse(n[1]+"-"+n[2]+"-"+n[3]+"T"+n[4]+":"+n[5]+":"+n[6]+(n[8]?n[8]:"Z"));if(Number.isNaN(r))throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(r<Date.parse("0001-01-01T00:00:00Z")||r>Date.parse("9999-12-31T23:59:59Z"))throw new Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=W.parse(r/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt("1"+n[7]+"0".repeat(9-n[7].length))-1e9)}function om(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${$(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${$(t)}`);let r=Number(n[1]);if(r>315576e6||r<-315576e6)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${$(t)}`);if(e.seconds=W.parse(r),typeof n[2]!="string")return;let o=n[2]+"0".repeat(9-n[2].length);e.nanos=parseInt(o),(r<0||Object.is(r,-0))&&(e.nanos=-e.nanos)}function sm(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${$(t)}`);t!==""&&(e.paths=t.split(",").map(n=>{if(n.includes("_"))throw new Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return cr(n)}))}function Hi(e,t,n){if(typeof t!="object"||t==null||Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${$(t)}`);for(let[r,o]of Object.entries(t)){let s=N(ds);gs(s,o,n),e.fields[r]=s}}function gs(e,t,n){if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case"number":e.kind={case:"numberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)e.kind={case:"nullValue",value:br.NULL_VALUE};else if(Array.isArray(t)){let r=N(Wi);zi(r,t,n),e.kind={case:"listValue",value:r}}else{let r=N(Mi);Hi(r,t,n),e.kind={case:"structValue",value:r}}break;default:throw new Error(`cannot decode message ${e.$typeName} from JSON ${$(t)}`)}return n.depth--,e}function zi(e,t,n){if(!Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${$(t)}`);for(let r of t){let o=N(ds);gs(o,r,n),e.values.push(o)}}var G;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(G||(G={}));function In(e){let t=G[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var vr;function Pi(e){if(!vr){vr=new Map;for(let t of Object.values(G))typeof t!="string"&&vr.set(In(t),t)}return vr.get(e)}var B=class e extends Error{constructor(t,n=G.Unknown,r,o,s){super(am(t,n)),this.name="ConnectError",this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(r??{}),this.details=o??[],this.cause=s}static from(t,n=G.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,G.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:o=>o===t.typeName?t:void 0}:t,r=[];for(let o of this.details){if("desc"in o){n.getMessage(o.desc.typeName)&&r.push(N(o.desc,o.value));continue}let s=n.getMessage(o.type);if(s)try{r.push(Fe(s,o.value))}catch{}}return r}};function am(e,t){return e.length?`[${In(t)}] ${e}`:`[${In(t)}]`}function hs(...e){let t=new Headers;for(let n of e)n.forEach((r,o)=>{t.append(o,r)});return t}function qi(e,t){let n={};for(let r of e.methods){let o=t(r);o!=null&&(n[r.localName]=o)}return n}var Ir=1;function el(e,t,n=!1){if(t>e){let r=`message size is larger than configured readMaxBytes ${e}`;throw n&&(r=`message size ${t} is larger than configured readMaxBytes ${e}`),new B(r,G.ResourceExhausted)}}function im(e){return new fs(e)}var fs=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let r=this.pop();if(!r)break;n.push(r)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return el(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let r=0;for(;r<n;){let o=this.buf.shift();o.byteLength>n-r?(t.set(o.subarray(0,n-r),r),this.buf.unshift(o.subarray(n-r)),r+=n-r):(t.set(o,r),r+=o.byteLength)}return!0}};function bs(e){let t,n=im(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(r){let o=!1;for(;!o;){let s=await t.read();if(s.done)n.byteLength>0&&r.error(new B("protocol error: incomplete envelope",G.Internal)),r.close();else for(let a of n.decode(s.value))r.enqueue(a),o=!0}}})}function xn(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let r=new DataView(n.buffer,n.byteOffset,n.byteLength);return r.setUint8(0,e),r.setUint32(1,t.length),n}var lm=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},r("next"),r("throw"),r("return"),n[Symbol.asyncIterator]=function(){return this},n);function r(s){n[s]=e[s]&&function(a){return new Promise(function(i,l){a=e[s](a),o(i,l,a.done,a.value)})}}function o(s,a,i,l){Promise.resolve(l).then(function(d){s({value:d,done:i})},a)}},Rn=function(e){return this instanceof Rn?(this.v=e,this):new Rn(e)},dm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=n.apply(e,t||[]),o,s=[];return o=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),o[Symbol.asyncIterator]=function(){return this},o;function a(g){return function(A){return Promise.resolve(A).then(g,m)}}function i(g,A){r[g]&&(o[g]=function(y){return new Promise(function(Z,q){s.push([g,y,Z,q])>1||l(g,y)})},A&&(o[g]=A(o[g])))}function l(g,A){try{d(r[g](A))}catch(y){f(s[0][3],y)}}function d(g){g.value instanceof Rn?Promise.resolve(g.value.v).then(u,m):f(s[0][2],g)}function u(g){l("next",g)}function m(g){l("throw",g)}function f(g,A){g(A),s.shift(),s.length&&l(s[0][0],s[0][1])}},cm=function(e){var t,n;return t={},r("next"),r("throw",function(o){throw o}),r("return"),t[Symbol.iterator]=function(){return this},t;function r(o,s){t[o]=e[o]?function(a){return(n=!n)?{value:Rn(e[o](a)),done:!1}:s?s(a):a}:s}};function Gn(e){return dm(this,arguments,function*(){yield Rn(yield*cm(lm(e)))})}var tl=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},r("next"),r("throw"),r("return"),n[Symbol.asyncIterator]=function(){return this},n);function r(s){n[s]=e[s]&&function(a){return new Promise(function(i,l){a=e[s](a),o(i,l,a.done,a.value)})}}function o(s,a,i,l){Promise.resolve(l).then(function(d){s({value:d,done:i})},a)}},$t=function(e){return this instanceof $t?(this.v=e,this):new $t(e)},um=function(e){var t,n;return t={},r("next"),r("throw",function(o){throw o}),r("return"),t[Symbol.iterator]=function(){return this},t;function r(o,s){t[o]=e[o]?function(a){return(n=!n)?{value:$t(e[o](a)),done:!1}:s?s(a):a}:s}},mm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=n.apply(e,t||[]),o,s=[];return o=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),o[Symbol.asyncIterator]=function(){return this},o;function a(g){return function(A){return Promise.resolve(A).then(g,m)}}function i(g,A){r[g]&&(o[g]=function(y){return new Promise(function(Z,q){s.push([g,y,Z,q])>1||l(g,y)})},A&&(o[g]=A(o[g])))}function l(g,A){try{d(r[g](A))}catch(y){f(s[0][3],y)}}function d(g){g.value instanceof $t?Promise.resolve(g.value.v).then(u,m):f(s[0][2],g)}function u(g){l("next",g)}function m(g){l("throw",g)}function f(g,A){g(A),s.shift(),s.length&&l(s[0][0],s[0][1])}};function gt(e,t){return qi(e,n=>{switch(n.methodKind){case"unary":return pm(t,n);case"server_streaming":return gm(t,n);case"client_streaming":return hm(t,n);case"bidi_streaming":return fm(t,n);default:return null}})}function pm(e,t){return async(n,r)=>{var o,s;let a=await e.unary(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);return(o=r?.onHeader)===null||o===void 0||o.call(r,a.header),(s=r?.onTrailer)===null||s===void 0||s.call(r,a.trailer),a.message}}function gm(e,t){return(n,r)=>nl(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,Gn([n]),r?.contextValues),r)}function hm(e,t){return async(n,r)=>{var o,s,a,i,l,d;let u=await e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);(l=r?.onHeader)===null||l===void 0||l.call(r,u.header);let m,f=0;try{for(var g=!0,A=tl(u.message),y;y=await A.next(),o=y.done,!o;g=!0)i=y.value,g=!1,m=i,f++}catch(Z){s={error:Z}}finally{try{!g&&!o&&(a=A.return)&&await a.call(A)}finally{if(s)throw s.error}}if(!m)throw new B("protocol error: missing response message",G.Unimplemented);if(f>1)throw new B("protocol error: received extra messages for client streaming method",G.Unimplemented);return(d=r?.onTrailer)===null||d===void 0||d.call(r,u.trailer),m}}function fm(e,t){return(n,r)=>nl(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues),r)}function nl(e,t){return(function(){return mm(this,arguments,function*(){var n,r;let o=yield $t(e);(n=t?.onHeader)===null||n===void 0||n.call(t,o.header),yield $t(yield*um(tl(o.message))),(r=t?.onTrailer)===null||r===void 0||r.call(t,o.trailer)})})()}function rl(...e){let t=new AbortController,n=e.filter(o=>o!==void 0).concat(t.signal);for(let o of n){if(o.aborted){r.apply(o);break}o.addEventListener("abort",r)}function r(){t.signal.aborted||t.abort(Qt(this));for(let o of n)o.removeEventListener("abort",r)}return t}function ol(e){let t=new AbortController,n=()=>{t.abort(new B("the operation timed out",G.DeadlineExceeded))},r=2147483647,o;return e!==void 0&&e<=r&&(e<=0?n():o=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(o)}}function Qt(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function sl(e,t,n){return new Promise((r,o)=>{let s=()=>r(n());t.aborted?s():t.addEventListener("abort",s),e.finally(()=>t.removeEventListener("abort",s)).then(r,o)})}function xr(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function xe(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var ht="Content-Type",al="Content-Length",Cn="Content-Encoding";var As="Accept-Encoding";var il="Connect-Timeout-Ms",Rr="Connect-Protocol-Version";var ys="User-Agent";function Gr(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function Es(e,t){return N(e,t)}function ll(e,t){function n(r){return r.done===!0?r:{done:r.done,value:Es(e,r.value)}}return{[Symbol.asyncIterator](){let r=t[Symbol.asyncIterator](),o={next:()=>r.next().then(n)};return r.throw!==void 0&&(o.throw=s=>r.throw(s).then(n)),r.return!==void 0&&(o.return=s=>r.return(s).then(n)),o}}}function Ss(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Cr(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Zr(e,t,n,r){let o=t?dl(e.input,r):cl(e.input,n);return{parse:(t?dl(e.output,r):cl(e.output,n)).parse,serialize:o.serialize}}function dl(e,t){return{parse(n){try{return Fe(e,n,t)}catch(r){let o=r instanceof Error?r.message:String(r);throw new B(`parse binary: ${o}`,G.Internal)}},serialize(n){try{return pt(e,n,t)}catch(r){let o=r instanceof Error?r.message:String(r);throw new B(`serialize binary: ${o}`,G.Internal)}}}}function cl(e,t){var n,r;let o=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(r=t?.textDecoder)!==null&&r!==void 0?r:new TextDecoder,a=Cr(t);return{parse(i){try{let l=s.decode(i);return Qi(e,l,a)}catch(l){throw B.from(l,G.InvalidArgument)}},serialize(i){try{let l=Ar(e,i,a);return o.encode(l)}catch(l){throw B.from(l,G.Internal)}}}}var bm=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var ul="application/proto",ml="application/json",pl="application/connect+proto",gl="application/connect+json";function hl(e){let t=e?.match(bm);if(!t)return;let n=!!t[1],r=!!t[3];return{stream:n,binary:r}}function Zn(e,t,n){var r;if(t&&new Headers(t).forEach((i,l)=>n.metadata.append(l,i)),typeof e!="object"||e==null||Array.isArray(e))throw n;let o=n.code;"code"in e&&typeof e.code=="string"&&(o=(r=Pi(e.code))!==null&&r!==void 0?r:o);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new B(s??"",o,t);if(a.isWireError=!0,"details"in e&&Array.isArray(e.details))for(let i of e.details){if(i===null||typeof i!="object"||Array.isArray(i)||typeof i.type!="string"||typeof i.value!="string")throw n;try{a.details.push({type:i.type,value:Xt(i.value),debug:i.debug})}catch{throw n}}return a}var wr=2;function vs(e){let t=new B("invalid end stream",G.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let r=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(i=>typeof i!="string"))throw t;for(let i of a)r.append(s,i)}}let o="error"in n&&n.error!=null?Zn(n.error,r,t):void 0;return{metadata:r,error:o}}function fl(e){switch(e){case 400:return G.Internal;case 401:return G.Unauthenticated;case 403:return G.PermissionDenied;case 404:return G.Unimplemented;case 429:return G.Unavailable;case 502:return G.Unavailable;case 503:return G.Unavailable;case 504:return G.Unavailable;default:return G.Unknown}}function Vr(e){let t=new Headers,n=new Headers;return e.forEach((r,o)=>{o.toLowerCase().startsWith("trailer-")?n.append(o.substring(8),r):t.append(o,r)}),[t,n]}var kr="1";function Br(e,t,n,r,o){let s=new Headers(r??{});return n!==void 0&&s.set(il,`${n}`),s.set(ht,e=="unary"?t?ul:ml:t?pl:gl),s.set(Rr,kr),!s.has(ys)&&o&&s.set(ys,"connect-es/2.3.2"),s}function Nr(e,t,n,r){let o=r.get(ht),s=hl(o);if(n!==200){let i=new B(`HTTP ${n}`,fl(n),r);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:i};throw i}let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new B(`unsupported content type ${o}`,s===void 0?G.Unknown:G.Internal,r);return{isUnaryError:!1}}var bl="application/";function Em(e,t){return t?bn(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function Is(e,t,n){let r=`?connect=v${kr}`,o="",s=e.header.get(Cn);s!==null&&s!=="identity"&&(o="&compression="+encodeURIComponent(s),n=!0),n&&(r+="&base64=1"),r+=o;let a=e.header.get(ht);a?.indexOf(bl)===0&&(r+="&encoding="+encodeURIComponent(a.slice(bl.length))),r+="&message="+Em(t,n);let i=e.url+r,l=new Headers(e.header);for(let d of[Rr,ht,al,Cn,As])l.delete(d);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:i,header:l})}function xs(e){let t=Ss(e.next,e.interceptors),[n,r,o]=Al(e),s=Object.assign(Object.assign({},e.req),{message:Es(e.req.method.input,e.req.message),signal:n});return t(s).then(a=>(o(),a),r)}function Rs(e){let[t,n,r]=Al(e),o=!1,s=new Promise(l=>{t.aborted?l():t.addEventListener("abort",()=>l())});s.then(()=>{var l,d;let u=e.req.message[Symbol.asyncIterator]();if(!o){let m=B.from(Qt(t),G.Canceled);(l=u.throw)===null||l===void 0||l.call(u,m).catch(()=>{})}(d=u.return)===null||d===void 0||d.call(u).catch(()=>{})});let a=Ss(async l=>{let d=await e.next(l),u=d.message[Symbol.asyncIterator]();return s.then(()=>{var m;return(m=u.return)===null||m===void 0?void 0:m.call(u).catch(()=>{})}),Object.assign(Object.assign({},d),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let m=t.aborted?void 0:await sl(u.next(),t,()=>{});return m!==void 0?m:o?{done:!0,value:void 0}:n(Qt(t))}})}})},e.interceptors),i=Object.assign(Object.assign({},e.req),{message:ll(e.req.method.input,e.req.message),signal:t});return a(i).then(l=>{let d=l.message[Symbol.asyncIterator](),u=s.then(async()=>{try{for(;(await d.next()).done!==!0;);}catch{}});return Object.assign(Object.assign({},l),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await u,o?{done:!0,value:void 0}:n(Qt(t));try{let m=await d.next();return m.done===!0&&(o=!0,r()),m}catch(m){return n(m)}},async return(m){return t.aborted||(o=!0,r()),await u,{done:!0,value:m}},async throw(m){if(o)throw B.from(m);try{return await n(m)}finally{await u}}})}})},n)}function Al(e){let{signal:t,cleanup:n}=ol(e.timeoutMs),r=rl(e.signal,t);return[r.signal,function(s){let a=r.signal.aborted?B.from(Qt(r.signal),G.Canceled):B.from(s);return r.abort(a),n(),Promise.reject(a)},function(){n(),r.abort()}]}function yl(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js?")}}var wn=function(e){return this instanceof wn?(this.v=e,this):new wn(e)},Sm=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=n.apply(e,t||[]),o,s=[];return o=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),o[Symbol.asyncIterator]=function(){return this},o;function a(g){return function(A){return Promise.resolve(A).then(g,m)}}function i(g,A){r[g]&&(o[g]=function(y){return new Promise(function(Z,q){s.push([g,y,Z,q])>1||l(g,y)})},A&&(o[g]=A(o[g])))}function l(g,A){try{d(r[g](A))}catch(y){f(s[0][3],y)}}function d(g){g.value instanceof wn?Promise.resolve(g.value.v).then(u,m):f(s[0][2],g)}function u(g){l("next",g)}function m(g){l("throw",g)}function f(g,A){g(A),s.shift(),s.length&&l(s[0][0],s[0][1])}},El={redirect:"error"};function Vn(e){var t;yl();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(r,o,s,a,i,l){let{serialize:d,parse:u}=Zr(r,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await xs({interceptors:e.interceptors,signal:o,timeoutMs:s,req:{stream:!1,service:r.parent,method:r,requestMethod:"POST",url:Gr(e.baseUrl,r),header:Br(r.methodKind,n,s,a,!1),contextValues:l??xr(),message:i},next:async m=>{var f;let g=e.useHttpGet===!0&&r.idempotency===gr.NO_SIDE_EFFECTS,A=null;g?m=Is(m,d(m.message),n):A=d(m.message);let Z=await((f=e.fetch)!==null&&f!==void 0?f:globalThis.fetch)(m.url,Object.assign(Object.assign({},El),{method:m.requestMethod,headers:m.header,signal:m.signal,body:A})),{isUnaryError:q,unaryError:On}=Nr(r.methodKind,n,Z.status,Z.headers);if(q)throw Zn(await Z.json(),hs(...Vr(Z.headers)),On);let[Hn,zn]=Vr(Z.headers);return{stream:!1,service:r.parent,method:r,header:Hn,message:n?u(new Uint8Array(await Z.arrayBuffer())):te(r.output,await Z.json(),Cr(e.jsonOptions)),trailer:zn}}})},async stream(r,o,s,a,i,l){let{serialize:d,parse:u}=Zr(r,n,e.jsonOptions,e.binaryOptions);function m(g,A,y,Z){return Sm(this,arguments,function*(){let On=bs(g).getReader(),Hn=!1;for(;;){let zn=yield wn(On.read());if(zn.done)break;let{flags:ma,data:pa}=zn.value;if((ma&Ir)===Ir)throw new B("protocol error: received unsupported compressed output",G.Internal);if((ma&wr)===wr){Hn=!0;let Ro=vs(pa);if(Ro.error){let Pn=Ro.error;throw y.forEach((Go,Gc)=>{Pn.metadata.append(Gc,Go)}),Pn}Ro.metadata.forEach((Pn,Go)=>A.set(Go,Pn));continue}yield yield wn(u(pa))}if(!Hn)throw"missing EndStreamResponse"})}async function f(g){if(r.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let A=await g[Symbol.asyncIterator]().next();if(A.done==!0)throw"missing request message";return xn(0,d(A.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Rs({interceptors:e.interceptors,timeoutMs:s,signal:o,req:{stream:!0,service:r.parent,method:r,requestMethod:"POST",url:Gr(e.baseUrl,r),header:Br(r.methodKind,n,s,a,!1),contextValues:l??xr(),message:i},next:async g=>{var A;let Z=await((A=e.fetch)!==null&&A!==void 0?A:globalThis.fetch)(g.url,Object.assign(Object.assign({},El),{method:g.requestMethod,headers:g.header,signal:g.signal,body:await f(g.message)}));if(Nr(r.methodKind,n,Z.status,Z.headers),Z.body===null)throw"missing response body";let q=new Headers;return Object.assign(Object.assign({},g),{header:Z.headers,trailer:q,message:m(Z.body,q,Z.headers,g.signal)})}})}}}var T=R("CiR3b3VuZGxlZGdlci9vcHRpb25zL3YxL29wdGlvbnMucHJvdG8SFndvdW5kbGVkZ2VyLm9wdGlvbnMudjEigwIKBUZpZWxkEhAKA21pbhgBIAEoA0gAiAEBEhAKA21heBgCIAEoA0gBiAEBEhIKCm1heF9sZW5ndGgYAyABKAUSEQoJbWF4X2l0ZW1zGAQgASgFEhEKCW11bHRpbGluZRgFIAEoCBIQCghyZXF1aXJlZBgGIAEoCBI0CglyZWZlcnNfdG8YByABKA4yIS53b3VuZGxlZGdlci5vcHRpb25zLnYxLlJlZmVyZW5jZRIPCgdnbV9vbmx5GAggASgIEg8KB3BsYXllcnMYCSABKAgSDQoFdGFibGUYCiABKAgSEwoLYWRkaW5nX29ubHkYCyABKAhCBgoEX21pbkIGCgRfbWF4KmoKCVJlZmVyZW5jZRIZChVSRUZFUkVOQ0VfVU5TUEVDSUZJRUQQABIXChNSRUZFUkVOQ0VfQ0hBUkFDVEVSEAESEwoPUkVGRVJFTkNFX0FDVE9SEAISFAoQUkVGRVJFTkNFX0lOSlVSWRADOlQKBWZpZWxkEh0uZ29vZ2xlLnByb3RvYnVmLkZpZWxkT3B0aW9ucxi4jgMgASgLMh0ud291bmRsZWRnZXIub3B0aW9ucy52MS5GaWVsZFIFZmllbGRiBnByb3RvMw",[rs]);var je=R("Cih3b3VuZGxlZGdlci9ibG9vZGJvd2wvdjEvYmxvb2Rib3dsLnByb3RvEhh3b3VuZGxlZGdlci5ibG9vZGJvd2wudjEiNAoIU2V0dGluZ3MSGAoLbmlnZ2xlX3JvbGwYASABKAhIAIgBAUIOCgxfbmlnZ2xlX3JvbGwirgUKCUNoYXJhY3RlchIbCgR0ZWFtGAEgASgJQgjC8xgEGDwwAUgAiAEBEhkKAm1hGAIgASgFQgjC8xgECAEQFEgBiAEBEhkKAnN0GAMgASgFQgjC8xgECAEQFEgCiAEBEhkKAmFnGAQgASgFQgjC8xgECAEQFEgDiAEBEhkKAmF2GAUgASgFQgjC8xgECAEQFEgEiAEBEh4KB25pZ2dsZXMYBiABKAVCCMLzGAQQZFgBSAWIAQESJgoPbWF0Y2hlc190b19taXNzGAcgASgFQgjC8xgEEGRYAUgGiAEBEiMKDm91dF9mb3Jfc2Vhc29uGAggASgIQgbC8xgCWAFIB4gBARIlChBtaXNzZXNfbmV4dF9hd2F5GAkgASgIQgbC8xgCWAFICIgBARInCg5jaGFuY2VfdG9fcGxheRgKIAEoBUIKwvMYBggBEGRYAUgJiAEBEh4KBmxvc3NlcxgLIAEoCUIJwvMYBRjoB1gBSAqIAQESJAoPZm91bF9hcHBlYXJhbmNlGAwgASgIQgbC8xgCWAFIC4gBARIcCgdibGluZGVkGA0gASgIQgbC8xgCWAFIDIgBARIcCgdyZXRpcmVkGA4gASgIQgbC8xgCWAFIDYgBARIZCgRkZWFkGA8gASgIQgbC8xgCWAFIDogBAUIHCgVfdGVhbUIFCgNfbWFCBQoDX3N0QgUKA19hZ0IFCgNfYXZCCgoIX25pZ2dsZXNCEgoQX21hdGNoZXNfdG9fbWlzc0IRCg9fb3V0X2Zvcl9zZWFzb25CEwoRX21pc3Nlc19uZXh0X2F3YXlCEQoPX2NoYW5jZV90b19wbGF5QgkKB19sb3NzZXNCEgoQX2ZvdWxfYXBwZWFyYW5jZUIKCghfYmxpbmRlZEIKCghfcmV0aXJlZEIHCgVfZGVhZCJpCgNIaXQSLAoEYXJlYRgBIAEoDjIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5BcmVhEg4KBmluanVyeRgCIAEoCRIaCgVtYXRjaBgDIAEoBUIGwvMYAggBSACIAQFCCAoGX21hdGNoIoYBCgRTdGVwEjsKC3N0YXJ0X21hdGNoGAEgASgLMiQud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0YXJ0TWF0Y2hIABI5CgplbmRfc2Vhc29uGAIgASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkVuZFNlYXNvbkgAQgYKBGtpbmQiWgoKU3RhcnRNYXRjaBIWCgR0ZWFtGAEgASgJQgjC8xgEGDwwARIMCgRhd2F5GAIgASgIEhsKBm51bWJlchgDIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciIzCglFbmRTZWFzb24SGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIqIECgpDb3JyZWN0aW9uEiEKEXJlbW92ZV9pbmp1cnlfaWRzGAEgAygJQgbC8xgCOAMSFgoGaW5qdXJ5GAIgASgJQgbC8xgCGGQSEgoFcGxheXMYAyABKAhIAIgBARIcCgduaWdnbGVzGAQgASgFQgbC8xgCEGRIAYgBARIkCg9tYXRjaGVzX3RvX21pc3MYBSABKAVCBsLzGAIQZEgCiAEBEhsKDm91dF9mb3Jfc2Vhc29uGAYgASgISAOIAQESHQoQbWlzc2VzX25leHRfYXdheRgHIAEoCEgEiAEBEiUKDmNoYW5jZV90b19wbGF5GAggASgFQgjC8xgECAEQZEgFiAEBEhwKBmxvc3NlcxgJIAEoCUIHwvMYAxjoB0gGiAEBEhwKD2ZvdWxfYXBwZWFyYW5jZRgKIAEoCEgHiAEBEhQKB2JsaW5kZWQYCyABKAhICIgBARIUCgdyZXRpcmVkGAwgASgISAmIAQESEQoEZGVhZBgNIAEoCEgKiAEBQggKBl9wbGF5c0IKCghfbmlnZ2xlc0ISChBfbWF0Y2hlc190b19taXNzQhEKD19vdXRfZm9yX3NlYXNvbkITChFfbWlzc2VzX25leHRfYXdheUIRCg9fY2hhbmNlX3RvX3BsYXlCCQoHX2xvc3Nlc0ISChBfZm91bF9hcHBlYXJhbmNlQgoKCF9ibGluZGVkQgoKCF9yZXRpcmVkQgcKBV9kZWFkIrsCCgVTaGVldBIMCgR0ZWFtGAEgASgJEgoKAm1hGAIgASgFEgoKAnN0GAMgASgFEgoKAmFnGAQgASgFEgoKAmF2GAUgASgFEg8KB25pZ2dsZXMYBiABKAUSFwoPbWF0Y2hlc190b19taXNzGAcgASgFEhYKDm91dF9mb3Jfc2Vhc29uGAggASgIEhgKEG1pc3Nlc19uZXh0X2F3YXkYCSABKAgSFgoOY2hhbmNlX3RvX3BsYXkYCiABKAUSDQoFcGxheXMYCyABKAgSDgoGcmVhc29uGAwgASgJEi4KBW1hdGNoGA0gASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLk1hdGNoEjEKB2VmZmVjdHMYDiADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRWZmZWN0ItYBCgVTdGF0ZRI0CgdmaWd1cmVzGAEgASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkNoYXJhY3RlchIyCghpbmp1cmllcxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5Jbmp1cnkSMQoHZWZmZWN0cxgDIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSMAoHbWF0Y2hlcxgEIAMoCzIfLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5NYXRjaCJXCgZJbmp1cnkSEQoJaW5qdXJ5X2lkGAEgASgJEiwKBGFyZWEYAiABKA4yHi53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuQXJlYRIMCgRuYW1lGAMgASgJIq8BCgZFZmZlY3QSMgoEa2luZBgBIAEoDjIkLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3RLaW5kEhEKCWluanVyeV9pZBgCIAEoCRIOCgZhbW91bnQYAyABKAUSLAoEc3RhdBgEIAEoDjIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5TdGF0EhQKB21hdGNoZXMYBSABKAVIAIgBAUIKCghfbWF0Y2hlcyJ7CgVNYXRjaBIOCgZudW1iZXIYASABKAUSDgoGc2Vhc29uGAIgASgFEgwKBGF3YXkYAyABKAgSMAoGbGluZXVwGAQgASgOMiAud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkxpbmV1cBISCgppbmp1cnlfaWRzGAUgAygJIk4KBlNoYXJlZBIVCg1zZWFzb25zX2VuZGVkGAEgASgFEi0KBXRlYW1zGAIgAygLMh4ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlRlYW0iIwoEVGVhbRIMCgRuYW1lGAEgASgJEg0KBW1hdGNoGAIgASgFIqgDCgVFdmVudBI7CgtmaWd1cmVzX3NldBgBIAEoCzIkLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5GaWd1cmVzU2V0SAASNAoHaW5qdXJlZBgCIAEoCzIhLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5Jbmp1cmVkSAASNQoIbGluZWRfdXAYAyABKAsyIS53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuTGluZWRVcEgAEkAKDnJvbGxlZF90b19wbGF5GAQgASgLMiYud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlJvbGxlZFRvUGxheUgAEj8KDXNlYXNvbl9zZXJ2ZWQYBSABKAsyJi53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuU2Vhc29uU2VydmVkSAASMgoGc3RhdGVkGAYgASgLMiAud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0YXRlZEgAEjYKCHJlam9pbmVkGAcgASgLMiIud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlJlam9pbmVkSABCBgoEa2luZCJXCgpGaWd1cmVzU2V0EjQKB2ZpZ3VyZXMYASABKAsyIy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuQ2hhcmFjdGVyEhMKC3RyYW5zZmVycmVkGAIgASgIIpwBCgdJbmp1cmVkEjAKBmluanVyeRgBIAEoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5Jbmp1cnkSMQoHZWZmZWN0cxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSLAoEbGF0ZRgDIAEoCzIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5MYXRlIpUBCgRMYXRlEg0KBW1hdGNoGAEgASgFEjEKB2VmZmVjdHMYAiADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRWZmZWN0Ei8KBmJhcnJlZBgDIAMoCzIfLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5NYXRjaBIaChJpbmVsaWdpYmxlX21hdGNoZXMYBCADKAUi+AEKB0xpbmVkVXASLgoFbWF0Y2gYASABKAsyHy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuTWF0Y2gSMQoHZWZmZWN0cxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSMAoGaGVhbGVkGAMgAygLMiAud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkluanVyeRIvCgVlbmRlZBgEIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSDgoGcmVhc29uGAUgASgJEhcKD21hdGNoZXNfZHJvcHBlZBgGIAEoBSKGAQoMUm9sbGVkVG9QbGF5Ei4KBW1hdGNoGAEgASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLk1hdGNoEhMKC2Zvcl9uaWdnbGVzGAIgASgIEjEKB2VmZmVjdHMYAyADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRWZmZWN0InIKDFNlYXNvblNlcnZlZBIvCgVlbmRlZBgBIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QSMQoHZWZmZWN0cxgCIAMoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5FZmZlY3QiawoGU3RhdGVkEi4KBXN0YXRlGAEgASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0YXRlEjEKB3JlbW92ZWQYAiADKAsyIC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuSW5qdXJ5IhsKCFJlam9pbmVkEg8KB21hdGNoZXMYASABKAUilQEKC1NoYXJlZEV2ZW50Ej8KDW1hdGNoX3N0YXJ0ZWQYASABKAsyJi53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuTWF0Y2hTdGFydGVkSAASPQoMc2Vhc29uX2VuZGVkGAIgASgLMiUud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNlYXNvbkVuZGVkSABCBgoEa2luZCJKCgxNYXRjaFN0YXJ0ZWQSLAoEdGVhbRgBIAEoCzIeLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5UZWFtEgwKBGF3YXkYAiABKAgiHQoLU2Vhc29uRW5kZWQSDgoGbnVtYmVyGAEgASgFKlYKBEFyZWESFAoQQVJFQV9VTlNQRUNJRklFRBAAEgwKCEFSRUFfQVJNEAESDAoIQVJFQV9MRUcQAhINCglBUkVBX0JPRFkQAxINCglBUkVBX0hFQUQQBCquAgoKRWZmZWN0S2luZBIbChdFRkZFQ1RfS0lORF9VTlNQRUNJRklFRBAAEhwKGEVGRkVDVF9LSU5EX01JU1NfTUFUQ0hFUxABEhsKF0VGRkVDVF9LSU5EX01JU1NfU0VBU09OEAISGQoVRUZGRUNUX0tJTkRfTUlTU19BV0FZEAMSFgoSRUZGRUNUX0tJTkRfQ0hBTkNFEAQSFgoSRUZGRUNUX0tJTkRfTklHR0xFEAUSFAoQRUZGRUNUX0tJTkRfTE9TUxAGEh8KG0VGRkVDVF9LSU5EX0ZPVUxfQVBQRUFSQU5DRRAHEhcKE0VGRkVDVF9LSU5EX0JMSU5ERUQQCBIXChNFRkZFQ1RfS0lORF9SRVRJUkVEEAkSFAoQRUZGRUNUX0tJTkRfREVBRBAKKpQBCgRTdGF0EhQKEFNUQVRfVU5TUEVDSUZJRUQQABILCgdTVEFUX01BEAESCwoHU1RBVF9TVBACEgsKB1NUQVRfQUcQAxILCgdTVEFUX0FWEAQSFgoSU1RBVF9CQUxMX0hBTkRMSU5HEAUSEAoMU1RBVF9ET0RHSU5HEAYSGAoUU1RBVF9DQVRDSF9JTlRFUkNFUFQQByqgAQoGTGluZXVwEhYKEkxJTkVVUF9VTlNQRUNJRklFRBAAEhAKDExJTkVVUF9QTEFZUxABEhQKEExJTkVVUF9VTkRFQ0lERUQQAhIRCg1MSU5FVVBfQUJTRU5UEAMSGAoUTElORVVQX0ZBSUxFRF9DSEFOQ0UQBBISCg5MSU5FVVBfTklHR0xFRBAFEhUKEUxJTkVVUF9JTkVMSUdJQkxFEAZiBnByb3RvMw",[T]);var Oe=R("Cih3b3VuZGxlZGdlci9mb3VyY29sb3IvdjEvZm91cmNvbG9yLnByb3RvEhh3b3VuZGxlZGdlci5mb3VyY29sb3IudjEi5gEKCFNldHRpbmdzEjMKBXRhYmxlGAEgASgOMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlRhYmxlSACIAQESGgoNd2VhcG9uX2luanVyeRgCIAEoCEgBiAEBEjMKBWFybW9yGAMgASgOMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkFybW9ySAKIAQESGwoOaG91cmx5X2hlYWxpbmcYBCABKAhIA4gBAUIICgZfdGFibGVCEAoOX3dlYXBvbl9pbmp1cnlCCAoGX2FybW9yQhEKD19ob3VybHlfaGVhbGluZyKGAwoJQ2hhcmFjdGVyEh4KCWZvcnRpdHVkZRgBIAEoBUIGwvMYAjABSACIAQESEgoFYXJtb3IYAiABKAVIAYgBARI3CgZ0cmFpdHMYAyADKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuVHJhaXRCBsLzGAIgMhIbCgZzaGFrZW4YBCABKAVCBsLzGAJYAUgCiAEBEhkKBGh1cnQYBSABKAhCBsLzGAJYAUgDiAEBEhoKBWR5aW5nGAYgASgIQgbC8xgCWAFIBIgBARIfCgpzdGFiaWxpemVkGAcgASgIQgbC8xgCWAFIBYgBARIgCglyb3dzX2xvc3QYCCABKAVCCMLzGAQQEVgBSAaIAQESGQoEZGVhZBgJIAEoCEIGwvMYAlgBSAeIAQFCDAoKX2ZvcnRpdHVkZUIICgZfYXJtb3JCCQoHX3NoYWtlbkIHCgVfaHVydEIICgZfZHlpbmdCDQoLX3N0YWJpbGl6ZWRCDAoKX3Jvd3NfbG9zdEIHCgVfZGVhZCJFCgVUcmFpdBIWCgRuYW1lGAEgASgJQgjC8xgEGDwwARIaCgV2YWx1ZRgCIAEoBUIGwvMYAjABSACIAQFCCAoGX3ZhbHVlIpABCgNIaXQSGwoLd2VhcG9uX3Jvd3MYASABKAVCBsLzGAIQBRITCgZkYW1hZ2UYAiABKAVIAIgBARIeCgthdHRhY2tlcl9pZBgDIAEoCUIJwvMYBRiAATgBEhoKDWF0dGFja2VyX2h1cnQYBCABKAhIAYgBAUIJCgdfZGFtYWdlQhAKDl9hdHRhY2tlcl9odXJ0IoYBCgRSb2xsEhUKBXRyYWl0GAEgASgJQgbC8xgCGDwSHwoKcmFua192YWx1ZRgCIAEoBUIGwvMYAkABSACIAQESJgoJcm93X3N0ZXBzGAMgASgFQhPC8xgPCOz//////////wEQFEABEg8KB3B1cnBvc2UYBCABKAlCDQoLX3JhbmtfdmFsdWUiRAoJVHJlYXRtZW50EhwKCWhlYWxlcl9pZBgBIAEoCUIJwvMYBRiAATgCEhkKCWJ5c3RhbmRlchgCIAEoCEIGwvMYAkABIoYBCgRTdGVwEjUKCGVuZF90dXJuGAEgASgLMiEud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkVuZFR1cm5IABI/Cg1lbmRfZW5jb3VudGVyGAIgASgLMiYud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkVuZEVuY291bnRlckgAQgYKBGtpbmQiXwoHRW5kVHVybhIbCgZudW1iZXIYASABKAVCBsLzGAIIAUgAiAEBEh4KCWVuY291bnRlchgCIAEoBUIGwvMYAggBSAGIAQFCCQoHX251bWJlckIMCgpfZW5jb3VudGVyIjYKDEVuZEVuY291bnRlchIbCgZudW1iZXIYASABKAVCBsLzGAIIAUgAiAEBQgkKB19udW1iZXIiSwoETW92ZRI7Cgdob2xkX29uGAEgASgLMiAud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhvbGRPbkIGwvMYAkgBSABCBgoEa2luZCIICgZIb2xkT24igAIKCkNvcnJlY3Rpb24SEwoGc2hha2VuGAEgASgFSACIAQESEQoEaHVydBgCIAEoCEgBiAEBEhIKBWR5aW5nGAMgASgISAKIAQESFwoKc3RhYmlsaXplZBgEIAEoCEgDiAEBEh4KCXJvd3NfbG9zdBgFIAEoBUIGwvMYAhARSASIAQESEQoEZGVhZBgGIAEoCEgFiAEBEhcKCmhvbGRpbmdfb24YByABKAhIBogBAUIJCgdfc2hha2VuQgcKBV9odXJ0QggKBl9keWluZ0INCgtfc3RhYmlsaXplZEIMCgpfcm93c19sb3N0QgcKBV9kZWFkQg0KC19ob2xkaW5nX29uIo4CCgVTaGVldBIRCglmb3J0aXR1ZGUYASABKAUSDQoFYXJtb3IYAiABKAUSDgoGc2hha2VuGAQgASgFEgwKBGh1cnQYBSABKAgSDQoFZHlpbmcYBiABKAgSEgoKc3RhYmlsaXplZBgHIAEoCBIRCglyb3dzX2xvc3QYCCABKAUSEgoKaG9sZGluZ19vbhgKIAEoCBI0Cg1mb3J0aXR1ZGVfcm93GAsgASgLMh0ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlJvdxIxCgppbmp1cnlfcm93GAwgASgLMh0ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlJvdxISCgp0dXJuc19sZWZ0GA0gASgFIl4KA1JvdxIOCgZudW1iZXIYASABKAUSDQoFbGFiZWwYAiABKAkSEAoIcmVkX2Zyb20YAyABKAUSEQoJYmx1ZV9mcm9tGAQgASgFEhMKC3llbGxvd19mcm9tGAUgASgFIpkBCgVTdGF0ZRI0CgdmaWd1cmVzGAEgASgLMiMud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkNoYXJhY3RlchIsCgRoYXJtGAIgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SLAoEYmxvdxgDIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5CbG93InEKBEhhcm0SDgoGc2hha2VuGAEgASgFEgwKBGh1cnQYAiABKAgSLgoFZHlpbmcYAyABKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuRHlpbmcSDAoEZGVhZBgEIAEoCBINCgVzaW5jZRgFIAEoAyJCCgVEeWluZxIRCglyb3dzX2xvc3QYASABKAUSEgoKc3RhYmlsaXplZBgCIAEoCBISCgpob2xkaW5nX29uGAMgASgIIhsKBEJsb3cSEwoLd2VhcG9uX3Jvd3MYASABKAUiNwoGU2hhcmVkEhgKEGVuY291bnRlcnNfZW5kZWQYASABKAUSEwoLdHVybnNfZW5kZWQYAiABKAUigAQKBUV2ZW50EjsKC2ZpZ3VyZXNfc2V0GAEgASgLMiQud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkZpZ3VyZXNTZXRIABIyCgZzdHJ1Y2sYAiABKAsyIC53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RydWNrSAASPQoMaGl0X3Jlc29sdmVkGAMgASgLMiUud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhpdFJlc29sdmVkSAASMgoGcm9sbGVkGAQgASgLMiAud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlJvbGxlZEgAEjAKBWFpZGVkGAUgASgLMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkFpZGVkSAASPwoNZm9ydHVuZV9zcGVudBgGIAEoCzImLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5Gb3J0dW5lU3BlbnRIABIwCgVmYWRlZBgHIAEoCzIfLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5GYWRlZEgAEjIKBmhlYWxlZBgIIAEoCzIgLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5IZWFsZWRIABIyCgZzdGF0ZWQYCSABKAsyIC53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RhdGVkSABCBgoEa2luZCJCCgpGaWd1cmVzU2V0EjQKB2ZpZ3VyZXMYASABKAsyIy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuQ2hhcmFjdGVyIksKBlN0cnVjaxIsCgRibG93GAEgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkJsb3cSEwoLYXR0YWNrZXJfaWQYAiABKAkixwEKC0hpdFJlc29sdmVkEjIKB3JlYWRpbmcYASABKAsyIS53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuUmVhZGluZxIRCglieV9kYW1hZ2UYAiABKAgSEwoLYXR0YWNrZXJfaWQYAyABKAkSLgoGYmVmb3JlGAQgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SLAoEaGFybRgFIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5IYXJtImkKB1JlYWRpbmcSDQoFdHJhaXQYASABKAkSEgoKcmFua192YWx1ZRgCIAEoBRILCgNyb3cYAyABKAkSLgoFY29sb3IYBCABKA4yHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuQ29sb3IiTQoGUm9sbGVkEjIKB3JlYWRpbmcYASABKAsyIS53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuUmVhZGluZxIPCgdwdXJwb3NlGAIgASgJIhoKBUFpZGVkEhEKCWhlYWxlcl9pZBgBIAEoCSIOCgxGb3J0dW5lU3BlbnQiUwoFRmFkZWQSLAoEaGFybRgBIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5IYXJtEgsKA3JvdxgCIAEoCRIPCgdoZWxkX29uGAMgASgIIkYKBkhlYWxlZBIsCgRoYXJtGAEgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SDgoGaG91cmx5GAIgASgIImQKBlN0YXRlZBIsCgRoYXJtGAEgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhhcm0SLAoEYmxvdxgCIAEoCzIeLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5CbG93IpUBCgtTaGFyZWRFdmVudBI5Cgp0dXJuX2VuZGVkGAEgASgLMiMud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlR1cm5FbmRlZEgAEkMKD2VuY291bnRlcl9lbmRlZBgCIAEoCzIoLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5FbmNvdW50ZXJFbmRlZEgAQgYKBGtpbmQiGwoJVHVybkVuZGVkEg4KBm51bWJlchgBIAEoBSIgCg5FbmNvdW50ZXJFbmRlZBIOCgZudW1iZXIYASABKAUqQwoFVGFibGUSFQoRVEFCTEVfVU5TUEVDSUZJRUQQABIPCgtUQUJMRV9CQVNJQxABEhIKDlRBQkxFX0FEVkFOQ0VEEAIqbQoFQXJtb3ISFQoRQVJNT1JfVU5TUEVDSUZJRUQQABIRCg1BUk1PUl9CRVNUX09GEAESHQoZQVJNT1JfSEFMRl9TVEVQX1BFUl9QT0lOVBACEhsKF0FSTU9SX0hBTEZfU1RFUF9QRVJfUk9XEAMqYAoFQ29sb3ISFQoRQ09MT1JfVU5TUEVDSUZJRUQQABIPCgtDT0xPUl9CTEFDSxABEg0KCUNPTE9SX1JFRBACEg4KCkNPTE9SX0JMVUUQAxIQCgxDT0xPUl9ZRUxMT1cQBGIGcHJvdG8z",[T]);var He=R("Chx3b3VuZGxlZGdlci9yMTAvdjEvcjEwLnByb3RvEhJ3b3VuZGxlZGdlci5yMTAudjEixAEKCFNldHRpbmdzEh4KEWR5aW5nX2F0X2NhcGFjaXR5GAEgASgISACIAQESOgoMaGVhbGluZ19wYWNlGAIgASgOMh8ud291bmRsZWRnZXIucjEwLnYxLkhlYWxpbmdQYWNlSAGIAQESJAoMaGVhbGluZ19kYXlzGAMgASgFQgnC8xgFCAEQwhxIAogBAUIUChJfZHlpbmdfYXRfY2FwYWNpdHlCDwoNX2hlYWxpbmdfcGFjZUIPCg1faGVhbGluZ19kYXlzIqQDCglDaGFyYWN0ZXISIQoIc3RyZW5ndGgYASABKAVCCsLzGAYIARAUMAFIAIgBARIdCgR3aWxsGAIgASgFQgrC8xgGCAEQFDABSAGIAQESIAoJaW50ZWxsZWN0GAMgASgFQgjC8xgECAEQFEgCiAEBEh0KCG1lZGljaW5lGAQgASgFQgbC8xgCEBRIA4gBARIUCgdvbl90ZWFtGAUgASgISASIAQESOQoGd291bmRzGAYgAygLMh8ud291bmRsZWRnZXIucjEwLnYxLlN0YXRlZFdvdW5kQgjC8xgEIDxYARIfCgpzdGFiaWxpemVkGAcgASgIQgbC8xgCWAFIBYgBARIhCgxvdXRfb2Zfc2NlbmUYCCABKAhCBsLzGAJYAUgGiAEBEhkKBGRlYWQYCSABKAhCBsLzGAJYAUgHiAEBQgsKCV9zdHJlbmd0aEIHCgVfd2lsbEIMCgpfaW50ZWxsZWN0QgsKCV9tZWRpY2luZUIKCghfb25fdGVhbUINCgtfc3RhYmlsaXplZEIPCg1fb3V0X29mX3NjZW5lQgcKBV9kZWFkIpABCgNIaXQSLgoIc2V2ZXJpdHkYASABKA4yHC53b3VuZGxlZGdlci5yMTAudjEuU2V2ZXJpdHkSLAoHdHJpZ2dlchgCIAEoDjIbLndvdW5kbGVkZ2VyLnIxMC52MS5UcmlnZ2VyEhMKC2NvbnNlcXVlbmNlGAMgASgJEhYKDnNwZW5kX21vbWVudHVtGAQgASgIIpEBCgRSb2xsEhcKB3B1cnBvc2UYASABKAlCBsLzGAIwARI0CgdvdXRjb21lGAIgASgOMhsud291bmRsZWRnZXIucjEwLnYxLk91dGNvbWVCBsLzGAIwARIUCgRyaXNrGAMgASgJQgbC8xgCGCgSGwoEcG9vbBgEIAEoBUIIwvMYBBBkQAFIAIgBAUIHCgVfcG9vbCLdAQoJVHJlYXRtZW50EhkKCWluanVyeV9pZBgBIAEoCUIGwvMYAjgDEhwKCWhlYWxlcl9pZBgCIAEoCUIJwvMYBRiAATgCEiwKB291dGNvbWUYAyABKA4yGy53b3VuZGxlZGdlci5yMTAudjEuT3V0Y29tZRIUCgRyaXNrGAQgASgJQgbC8xgCGCgSGwoEcG9vbBgFIAEoBUIIwvMYBBBkQAFIAIgBARIOCgZtZWRraXQYBiABKAgSHQoNZG93bnRpbWVfY2FyZRgHIAEoCEIGwvMYAkABQgcKBV9wb29sIpcCCgRTdGVwEjUKC3N0YXJ0X3NjZW5lGAEgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLlN0YXJ0U2NlbmVIABIxCgllbmRfc2NlbmUYAiABKAsyHC53b3VuZGxlZGdlci5yMTAudjEuRW5kU2NlbmVIABIxCglzdGFydF9hY3QYAyABKAsyHC53b3VuZGxlZGdlci5yMTAudjEuU3RhcnRBY3RIABItCgdlbmRfYWN0GAQgASgLMhoud291bmRsZWRnZXIucjEwLnYxLkVuZEFjdEgAEjsKDnN0YXJ0X2Rvd250aW1lGAUgASgLMiEud291bmRsZWRnZXIucjEwLnYxLlN0YXJ0RG93bnRpbWVIAEIGCgRraW5kIkgKClN0YXJ0U2NlbmUSEgoKc3RydWN0dXJlZBgBIAEoCBIbCgZudW1iZXIYAiABKAVCBsLzGAIIAUgAiAEBQgkKB19udW1iZXIiMgoIRW5kU2NlbmUSGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIjIKCFN0YXJ0QWN0EhsKBm51bWJlchgBIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciIwCgZFbmRBY3QSGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIjcKDVN0YXJ0RG93bnRpbWUSGwoGbnVtYmVyGAEgASgFQgbC8xgCCAFIAIgBAUIJCgdfbnVtYmVyIo8CCgRNb3ZlEjoKCXN0YWJpbGl6ZRgBIAEoCzIdLndvdW5kbGVkZ2VyLnIxMC52MS5TdGFiaWxpemVCBsLzGAJIAUgAEjsKCmJyaW5nX2JhY2sYAiABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQnJpbmdCYWNrQgbC8xgCSAFIABI/CgxzZXRfbW9tZW50dW0YAyABKAsyHy53b3VuZGxlZGdlci5yMTAudjEuU2V0TW9tZW50dW1CBsLzGAJQAUgAEkUKD2NoYW5nZV9tb21lbnR1bRgEIAEoCzIiLndvdW5kbGVkZ2VyLnIxMC52MS5DaGFuZ2VNb21lbnR1bUIGwvMYAlABSABCBgoEa2luZCKdAQoJU3RhYmlsaXplEh4KCWhlbHBlcl9pZBgBIAEoCUILwvMYBxiAATABOAISNAoHb3V0Y29tZRgCIAEoDjIbLndvdW5kbGVkZ2VyLnIxMC52MS5PdXRjb21lQgbC8xgCMAESFAoEcmlzaxgDIAEoCUIGwvMYAhgoEhsKBHBvb2wYBCABKAVCCMLzGAQQZEABSACIAQFCBwoFX3Bvb2wiKQoJQnJpbmdCYWNrEhwKCWhlbHBlcl9pZBgBIAEoCUIJwvMYBRiAATgCIjkKC1NldE1vbWVudHVtEh0KCG1vbWVudHVtGAEgASgFQgbC8xgCMAFIAIgBAUILCglfbW9tZW50dW0iPgoOQ2hhbmdlTW9tZW50dW0SJQoCYnkYASABKAVCFMLzGBAImPj/////////ARDoBzABSACIAQFCBQoDX2J5IvsBCgpDb3JyZWN0aW9uEi4KBXdvdW5kGAEgASgLMh8ud291bmRsZWRnZXIucjEwLnYxLlN0YXRlZFdvdW5kEiMKEXJlbW92ZV9pbmp1cnlfaWRzGAIgAygJQgjC8xgEIDw4AxIXCgpzdGFiaWxpemVkGAMgASgISACIAQESGQoMb3V0X29mX3NjZW5lGAQgASgISAGIAQESGAoLbWVka2l0X3VzZWQYBSABKAhIAogBARIRCgRkZWFkGAYgASgISAOIAQFCDQoLX3N0YWJpbGl6ZWRCDwoNX291dF9vZl9zY2VuZUIOCgxfbWVka2l0X3VzZWRCBwoFX2RlYWQi3QEKC1N0YXRlZFdvdW5kEhkKCWluanVyeV9pZBgBIAEoCUIGwvMYAjgDEi4KCHNldmVyaXR5GAIgASgOMhwud291bmRsZWRnZXIucjEwLnYxLlNldmVyaXR5EiwKB3RyaWdnZXIYAyABKA4yGy53b3VuZGxlZGdlci5yMTAudjEuVHJpZ2dlchIYCgtjb25zZXF1ZW5jZRgEIAEoCUgAiAEBEisKCGhlYWxzX2luGAUgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQg4KDF9jb25zZXF1ZW5jZSKaAQoFU2hlZXQSEAoIY2FwYWNpdHkYASABKAUSDgoGd291bmRzGAIgASgFEhAKCGR5aW5nX2F0GAMgASgFEg0KBWR5aW5nGAQgASgIEhIKCnN0YWJpbGl6ZWQYBSABKAgSFAoMb3V0X29mX3NjZW5lGAYgASgIEg8KB29uX3RlYW0YByABKAgSEwoLbWVka2l0X3VzZWQYCCABKAgi2QEKBVN0YXRlEi4KB2ZpZ3VyZXMYASABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQ2hhcmFjdGVyEikKBndvdW5kcxgCIAMoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZBISCgpzdGFiaWxpemVkGAMgASgIEhQKDG91dF9vZl9zY2VuZRgEIAEoCBITCgttZWRraXRfdXNlZBgFIAEoCBIMCgRkZWFkGAYgASgIEigKBXBoYXNlGAcgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlIp8BCgVXb3VuZBIRCglpbmp1cnlfaWQYASABKAkSLgoIc2V2ZXJpdHkYAiABKA4yHC53b3VuZGxlZGdlci5yMTAudjEuU2V2ZXJpdHkSLAoHdHJpZ2dlchgDIAEoDjIbLndvdW5kbGVkZ2VyLnIxMC52MS5UcmlnZ2VyEhMKC2NvbnNlcXVlbmNlGAQgASgJEhAKCGhlYWxzX2F0GAUgASgDIqcBCgZTaGFyZWQSEAoIbW9tZW50dW0YASABKAUSKAoFcGhhc2UYAiABKA4yGS53b3VuZGxlZGdlci5yMTAudjEuUGhhc2USEgoKYWN0c19lbmRlZBgDIAEoBRIUCgxzY2VuZXNfZW5kZWQYBCABKAUSEAoIaW5fc2NlbmUYBSABKAgSEgoKc3RydWN0dXJlZBgGIAEoCBIRCglkb3dudGltZXMYByABKAUizAUKBUV2ZW50EjUKC2ZpZ3VyZXNfc2V0GAEgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLkZpZ3VyZXNTZXRIABIuCgd3b3VuZGVkGAIgASgLMhsud291bmRsZWRnZXIucjEwLnYxLldvdW5kZWRIABI3Cgxicm91Z2h0X2JhY2sYAyABKAsyHy53b3VuZGxlZGdlci5yMTAudjEuQnJvdWdodEJhY2tIABJFChNzdGFiaWxpemF0aW9uX3RyaWVkGAQgASgLMiYud291bmRsZWRnZXIucjEwLnYxLlN0YWJpbGl6YXRpb25UcmllZEgAEigKBGRpZWQYBSABKAsyGC53b3VuZGxlZGdlci5yMTAudjEuRGllZEgAEjAKCHJlam9pbmVkGAYgASgLMhwud291bmRsZWRnZXIucjEwLnYxLlJlam9pbmVkSAASOQoNcGhhc2VfcmVhY2hlZBgHIAEoCzIgLndvdW5kbGVkZ2VyLnIxMC52MS5QaGFzZVJlYWNoZWRIABIuCgd0cmVhdGVkGAggASgLMhsud291bmRsZWRnZXIucjEwLnYxLlRyZWF0ZWRIABIsCgZoZWFsZWQYCSABKAsyGi53b3VuZGxlZGdlci5yMTAudjEuSGVhbGVkSAASLAoGcm9sbGVkGAogASgLMhoud291bmRsZWRnZXIucjEwLnYxLlJvbGxlZEgAEjcKDHdvdW5kX3N0YXRlZBgLIAEoCzIfLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZFN0YXRlZEgAEjkKDXdvdW5kX3JlbW92ZWQYDCABKAsyIC53b3VuZGxlZGdlci5yMTAudjEuV291bmRSZW1vdmVkSAASPQoPc3RhbmRpbmdfc3RhdGVkGA0gASgLMiIud291bmRsZWRnZXIucjEwLnYxLlN0YW5kaW5nU3RhdGVkSABCBgoEa2luZCJfCgVDaGVjaxIsCgdvdXRjb21lGAEgASgOMhsud291bmRsZWRnZXIucjEwLnYxLk91dGNvbWUSEQoEcG9vbBgCIAEoBUgAiAEBEgwKBHJpc2sYAyABKAlCBwoFX3Bvb2wiSwoKRmlndXJlc1NldBIuCgdmaWd1cmVzGAEgASgLMh0ud291bmRsZWRnZXIucjEwLnYxLkNoYXJhY3RlchINCgVkeWluZxgCIAEoCCK8AQoHV291bmRlZBIoCgV3b3VuZBgBIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZBIOCgZ3b3VuZHMYAiABKAUSEAoIY2FwYWNpdHkYAyABKAUSDQoFZHlpbmcYBCABKAgSFgoObW9tZW50dW1fc3BlbnQYBSABKAgSFAoMb3V0X29mX3NjZW5lGAYgASgIEigKBXBoYXNlGAcgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlIiAKC0Jyb3VnaHRCYWNrEhEKCWhlbHBlcl9pZBgBIAEoCSJlChJTdGFiaWxpemF0aW9uVHJpZWQSEQoJaGVscGVyX2lkGAEgASgJEigKBWNoZWNrGAIgASgLMhkud291bmRsZWRnZXIucjEwLnYxLkNoZWNrEhIKCnN0YWJpbGl6ZWQYAyABKAgiKAoERGllZBIOCgZ3b3VuZHMYASABKAUSEAoIY2FwYWNpdHkYAiABKAUiCgoIUmVqb2luZWQiUAoMUGhhc2VSZWFjaGVkEigKBXBoYXNlGAEgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlEhYKDm1lZGtpdF9yZW5ld2VkGAIgASgIIpYBCgdUcmVhdGVkEigKBXdvdW5kGAEgASgLMhkud291bmRsZWRnZXIucjEwLnYxLldvdW5kEhEKCWhlYWxlcl9pZBgCIAEoCRIoCgVjaGVjaxgDIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5DaGVjaxIOCgZtZWRraXQYBCABKAgSFAoMaGVhbGluZ19kYXlzGAUgASgFIkkKBkhlYWxlZBIoCgV3b3VuZBgBIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZBIVCg1vdXRfb2ZfZGFuZ2VyGAIgASgIIkMKBlJvbGxlZBIPCgdwdXJwb3NlGAEgASgJEigKBWNoZWNrGAIgASgLMhkud291bmRsZWRnZXIucjEwLnYxLkNoZWNrImEKC1dvdW5kU3RhdGVkEigKBXdvdW5kGAEgASgLMhkud291bmRsZWRnZXIucjEwLnYxLldvdW5kEigKBXBoYXNlGAIgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlIjgKDFdvdW5kUmVtb3ZlZBIoCgV3b3VuZBgBIAEoCzIZLndvdW5kbGVkZ2VyLnIxMC52MS5Xb3VuZCLjAQoOU3RhbmRpbmdTdGF0ZWQSFwoKc3RhYmlsaXplZBgBIAEoCEgAiAEBEhkKDG91dF9vZl9zY2VuZRgCIAEoCEgBiAEBEhgKC21lZGtpdF91c2VkGAMgASgISAKIAQESEQoEZGVhZBgEIAEoCEgDiAEBEi0KBXBoYXNlGAUgASgOMhkud291bmRsZWRnZXIucjEwLnYxLlBoYXNlSASIAQFCDQoLX3N0YWJpbGl6ZWRCDwoNX291dF9vZl9zY2VuZUIOCgxfbWVka2l0X3VzZWRCBwoFX2RlYWRCCAoGX3BoYXNlIvMCCgtTaGFyZWRFdmVudBI/ChBtb21lbnR1bV9jaGFuZ2VkGAEgASgLMiMud291bmRsZWRnZXIucjEwLnYxLk1vbWVudHVtQ2hhbmdlZEgAEjkKDXNjZW5lX3N0YXJ0ZWQYAiABKAsyIC53b3VuZGxlZGdlci5yMTAudjEuU2NlbmVTdGFydGVkSAASNQoLc2NlbmVfZW5kZWQYAyABKAsyHi53b3VuZGxlZGdlci5yMTAudjEuU2NlbmVFbmRlZEgAEjUKC2FjdF9zdGFydGVkGAQgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLkFjdFN0YXJ0ZWRIABIxCglhY3RfZW5kZWQYBSABKAsyHC53b3VuZGxlZGdlci5yMTAudjEuQWN0RW5kZWRIABI/ChBkb3dudGltZV9zdGFydGVkGAYgASgLMiMud291bmRsZWRnZXIucjEwLnYxLkRvd250aW1lU3RhcnRlZEgAQgYKBGtpbmQiQgoPTW9tZW50dW1DaGFuZ2VkEg4KBmJlZm9yZRgBIAEoBRIQCghtb21lbnR1bRgCIAEoBRINCgVzcGVudBgDIAEoCCIyCgxTY2VuZVN0YXJ0ZWQSDgoGbnVtYmVyGAEgASgFEhIKCnN0cnVjdHVyZWQYAiABKAgiHAoKU2NlbmVFbmRlZBIOCgZudW1iZXIYASABKAUiHAoKQWN0U3RhcnRlZBIOCgZudW1iZXIYASABKAUiGgoIQWN0RW5kZWQSDgoGbnVtYmVyGAEgASgFIiEKD0Rvd250aW1lU3RhcnRlZBIOCgZudW1iZXIYASABKAUqTgoIU2V2ZXJpdHkSGAoUU0VWRVJJVFlfVU5TUEVDSUZJRUQQABISCg5TRVZFUklUWV9NSU5PUhABEhQKEFNFVkVSSVRZX1NFUklPVVMQAiqJAQoHVHJpZ2dlchIXChNUUklHR0VSX1VOU1BFQ0lGSUVEEAASGAoUVFJJR0dFUl9PUFBPU0VEX1JPTEwQARIcChhUUklHR0VSX0NSSVRJQ0FMX0ZBSUxVUkUQAhIaChZUUklHR0VSX0NPU1RMWV9TVUNDRVNTEAMSEQoNVFJJR0dFUl9PVEhFUhAEKoYBCgdPdXRjb21lEhcKE09VVENPTUVfVU5TUEVDSUZJRUQQABITCg9PVVRDT01FX1NVQ0NFU1MQARIaChZPVVRDT01FX0NPU1RMWV9TVUNDRVNTEAISEwoPT1VUQ09NRV9GQUlMVVJFEAMSHAoYT1VUQ09NRV9DUklUSUNBTF9GQUlMVVJFEAQqdgoLSGVhbGluZ1BhY2USHAoYSEVBTElOR19QQUNFX1VOU1BFQ0lGSUVEEAASGQoVSEVBTElOR19QQUNFX1NUQU5EQVJEEAESFgoSSEVBTElOR19QQUNFX1FVSUNLEAISFgoSSEVBTElOR19QQUNFX0hBUlNIEAMqWQoFUGhhc2USFQoRUEhBU0VfVU5TUEVDSUZJRUQQABINCglQSEFTRV9BQ1QQARIWChJQSEFTRV9CRVRXRUVOX0FDVFMQAhISCg5QSEFTRV9ET1dOVElNRRADYgZwcm90bzM",[Q,T]);var ze=R("CiZ3b3VuZGxlZGdlci9ydXN0cHVuay92MS9ydXN0cHVuay5wcm90bxIXd291bmRsZWRnZXIucnVzdHB1bmsudjEiCgoIU2V0dGluZ3Mi7gMKCUNoYXJhY3RlchIeCgl0b3VnaG5lc3MYASABKAVCBsLzGAIQCkgAiAEBEiMKDHNldmVyZV9ib3hlcxgCIAEoBUIIwvMYBAgBEApIAYgBARIjCgx0cmF1bWFfYm94ZXMYAyABKAVCCMLzGAQIARAKSAKIAQESNgoGc2tpbGxzGAQgAygLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2tpbGxCBsLzGAIgMhI6CgVoYXJtcxgFIAMoCzIjLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlN0YXRlZEhhcm1CBsLzGAJYARI+Cgdmb290aW5nGAYgASgOMiAud291bmRsZWRnZXIucnVzdHB1bmsudjEuRm9vdGluZ0IGwvMYAlgBSAOIAQESOAoEZmF0ZRgHIAEoDjIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGVCBsLzGAJYAUgEiAEBEhkKBGZsYXcYCCABKAlCBsLzGAJYAUgFiAEBEhgKA25wYxgJIAEoCEIGwvMYAlgBSAaIAQFCDAoKX3RvdWdobmVzc0IPCg1fc2V2ZXJlX2JveGVzQg8KDV90cmF1bWFfYm94ZXNCCgoIX2Zvb3RpbmdCBwoFX2ZhdGVCBwoFX2ZsYXdCBgoEX25wYyJHCgVTa2lsbBIWCgRuYW1lGAEgASgJQgjC8xgEGDwwARIcCgV2YWx1ZRgCIAEoBUIIwvMYBBAKMAFIAIgBAUIICgZfdmFsdWUimAIKA0hpdBIWCgRuYW1lGAEgASgJQgjC8xgEGFAwARI7CghzZXZlcml0eRgCIAEoDjIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldmVyaXR5QgbC8xgCMAESFQoFYXJtb3IYAyABKAVCBsLzGAIQChIZCglyZXNlbWJsZXMYBCABKAlCBsLzGAI4AxIzCghkdXJhdGlvbhgFIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkIGwvMYAggBEhcKD2VuZHNfd2l0aF9zY2VuZRgGIAEoCBIfCg9leHRyYV9hZHZhbnRhZ2UYByABKAVCBsLzGAIQChIbChNoYXJtZnVsX2Vudmlyb25tZW50GAggASgIIrcBCgRSb2xsEg8KB3B1cnBvc2UYASABKAkSFQoFc2tpbGwYAiABKAlCBsLzGAIYPBIbCglhZHZhbnRhZ2UYAyABKAVCCMLzGAQQFEABEhYKBnRocmVhdBgEIAEoBUIGwvMYAhAUEhsKC2hpbmRlcmVkX2J5GAUgAygJQgbC8xgCOAMSGwoJaGVscGVkX2J5GAYgAygJQgjC8xgEOANAARIYCgZpbnZva2UYByADKAlCCMLzGAQ4A0ABIqYCCglUcmVhdG1lbnQSGQoJaW5qdXJ5X2lkGAEgASgJQgbC8xgCOAMSHAoJaGVhbGVyX2lkGAIgASgJQgnC8xgFGIABOAISDQoFY2hlY2sYAyABKAgSFQoFc2tpbGwYBCABKAlCBsLzGAIYPBIbCglhZHZhbnRhZ2UYBSABKAVCCMLzGAQQFEABEhYKBnRocmVhdBgGIAEoBUIGwvMYAhAUEjcKBnJlbGllZhgHIAEoDjIfLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlJlbGllZkIGwvMYAkABEhcKD3NwZWNpYWxpc3RfZ2VhchgIIAEoCBIzCgRjYXJlGAkgASgOMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ2FyZUIGwvMYAkABIsABCgRTdGVwEjYKCWVuZF9zY2VuZRgBIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkVuZFNjZW5lSAASQAoOc3RhcnRfZG93bnRpbWUYAiABKAsyJi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TdGFydERvd250aW1lSAASNgoJc3RhcnRfam9iGAMgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhcnRKb2JIAEIGCgRraW5kIjIKCEVuZFNjZW5lEhsKBm51bWJlchgBIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciI3Cg1TdGFydERvd250aW1lEhsKBm51bWJlchgBIAEoBUIGwvMYAggBSACIAQFCCQoHX251bWJlciIyCghTdGFydEpvYhIbCgZudW1iZXIYASABKAVCBsLzGAIIAUgAiAEBQgkKB19udW1iZXIi3AIKBE1vdmUSOQoGYXNzaXN0GAEgASgLMh8ud291bmRsZWRnZXIucnVzdHB1bmsudjEuQXNzaXN0QgbC8xgCSAFIABIwCgZnZXRfdXAYAiABKAsyHi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5HZXRVcEgAEjoKC2dyYW50X3NjZW5lGAMgASgLMiMud291bmRsZWRnZXIucnVzdHB1bmsudjEuR3JhbnRTY2VuZUgAEjUKCGNvbXBvdW5kGAQgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ29tcG91bmRIABI0CghzZXRfZmF0ZRgFIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldEZhdGVIABI2Cgljb21lX2JhY2sYBiABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Db21lQmFja0gAQgYKBGtpbmQiKAoGQXNzaXN0Eh4KCWhlbHBlcl9pZBgBIAEoCUILwvMYBxiAATABOAIiBwoFR2V0VXAiDAoKR3JhbnRTY2VuZSKYAQoIQ29tcG91bmQSGwoJaW5qdXJ5X2lkGAEgASgJQgjC8xgEMAE4AxIWCgRuYW1lGAIgASgJQgjC8xgEGFAwARIZCglyZXNlbWJsZXMYAyABKAlCBsLzGAI4AxIfCg9leHRyYV9hZHZhbnRhZ2UYBCABKAVCBsLzGAIQChIbChNoYXJtZnVsX2Vudmlyb25tZW50GAUgASgIIj4KB1NldEZhdGUSMwoEZmF0ZRgBIAEoDjIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGVCBsLzGAIwASIlCghDb21lQmFjaxIMCgRmbGF3GAEgASgJEgsKA25wYxgCIAEoCCLGAgoKQ29ycmVjdGlvbhIxCgRoYXJtGAEgASgLMiMud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhdGVkSGFybRIhChFyZW1vdmVfaW5qdXJ5X2lkcxgCIAMoCUIGwvMYAjgDEjEKB2Zvb3RpbmcYAyABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nEisKBGZhdGUYBCABKA4yHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GYXRlEhcKCm1heV9yZXR1cm4YBSABKAhIAIgBARIRCgRmbGF3GAYgASgJSAGIAQESEAoDbnBjGAcgASgISAKIAQESFgoJY2FyZWRfZm9yGAggASgISAOIAQFCDQoLX21heV9yZXR1cm5CBwoFX2ZsYXdCBgoEX25wY0IMCgpfY2FyZWRfZm9yIpkCCgpTdGF0ZWRIYXJtEhkKCWluanVyeV9pZBgBIAEoCUIGwvMYAjgDEhQKBG5hbWUYAiABKAlCBsLzGAIYUBIzCghzZXZlcml0eRgDIAEoDjIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldmVyaXR5EisKCGR1cmF0aW9uGAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEhwKD2VuZHNfd2l0aF9zY2VuZRgFIAEoCEgAiAEBEhQKB2ludm9rZWQYBiABKAhIAYgBARIWCgltaXRpZ2F0ZWQYByABKAhIAogBAUISChBfZW5kc193aXRoX3NjZW5lQgoKCF9pbnZva2VkQgwKCl9taXRpZ2F0ZWQiswMKBVNoZWV0EjEKCmNvbmRpdGlvbnMYASADKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5MaW5lEjMKDG1pbm9yX3dvdW5kcxgCIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkxpbmUSNAoNc2V2ZXJlX3dvdW5kcxgDIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkxpbmUSLgoHdHJhdW1hcxgEIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkxpbmUSFAoMc2V2ZXJlX2JveGVzGAUgASgFEhQKDHRyYXVtYV9ib3hlcxgGIAEoBRIOCgZ0aHJlYXQYByABKAUSMQoHZm9vdGluZxgIIAEoDjIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZvb3RpbmcSKwoEZmF0ZRgJIAEoDjIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGUSEgoKbWF5X3JldHVybhgKIAEoCBIRCglnYW1lX292ZXIYCyABKAgSDAoEZmxhdxgMIAEoCRILCgNucGMYDSABKAgiSwoETGluZRIRCglpbmp1cnlfaWQYASABKAkSDAoEbmFtZRgCIAEoCRIPCgdpbnZva2VkGAMgASgIEhEKCW1pdGlnYXRlZBgEIAEoCCLRAQoFU3RhdGUSMwoHZmlndXJlcxgBIAEoCzIiLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkNoYXJhY3RlchIsCgVoYXJtcxgCIAMoCzIdLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkhhcm0SMwoIc3RhbmRpbmcYAyABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TdGFuZGluZxIwCgRvd2VkGAQgASgLMiIud291bmRsZWRnZXIucnVzdHB1bmsudjEuT3dlZENoZWNrIqoBCgRIYXJtEhEKCWluanVyeV9pZBgBIAEoCRIMCgRuYW1lGAIgASgJEjMKCHNldmVyaXR5GAMgASgOMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2V2ZXJpdHkSDwoHZW5kc19hdBgEIAEoAxIXCg9lbmRzX3dpdGhfc2NlbmUYBSABKAgSDwoHaW52b2tlZBgGIAEoCBIRCgltaXRpZ2F0ZWQYByABKAgiwQEKCFN0YW5kaW5nEjEKB2Zvb3RpbmcYASABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nEisKBGZhdGUYAiABKA4yHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GYXRlEhIKCm1heV9yZXR1cm4YAyABKAgSDAoEZmxhdxgEIAEoCRILCgNucGMYBSABKAgSEwoLaW5fZG93bnRpbWUYBiABKAgSEQoJY2FyZWRfZm9yGAcgASgIIlQKCU93ZWRDaGVjaxIRCglpbmp1cnlfaWQYASABKAkSFwoPZXh0cmFfYWR2YW50YWdlGAIgASgFEhsKE2hhcm1mdWxfZW52aXJvbm1lbnQYAyABKAgiWgoGU2hhcmVkEhQKDHNjZW5lc19lbmRlZBgBIAEoBRISCgpqb2JzX2VuZGVkGAIgASgFEhEKCWRvd250aW1lcxgDIAEoBRITCgtpbl9kb3dudGltZRgEIAEoCCKKCQoFRXZlbnQSOgoLZmlndXJlc19zZXQYASABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GaWd1cmVzU2V0SAASMQoGaGFybWVkGAIgASgLMh8ud291bmRsZWRnZXIucnVzdHB1bmsudjEuSGFybWVkSAASNQoIYWJzb3JiZWQYAyABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5BYnNvcmJlZEgAElAKFmluY2FwYWNpdGF0aW9uX2NoZWNrZWQYBCABKAsyLi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5JbmNhcGFjaXRhdGlvbkNoZWNrZWRIABIxCgZyb2xsZWQYBSABKAsyHy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Sb2xsZWRIABJBCg9maXJzdF9haWRfZ2l2ZW4YBiABKAsyJi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5GaXJzdEFpZEdpdmVuSAASOAoKY2FyZV9naXZlbhgHIAEoCzIiLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkNhcmVHaXZlbkgAEi8KBWVhc2VkGAggASgLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuRWFzZWRIABI3CgltaXRpZ2F0ZWQYCSABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5NaXRpZ2F0ZWRIABI1Cghhc3Npc3RlZBgKIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkFzc2lzdGVkSAASQgoPZm9vdGluZ19jaGFuZ2VkGAsgASgLMicud291bmRsZWRnZXIucnVzdHB1bmsudjEuRm9vdGluZ0NoYW5nZWRIABI6CgtiZWNhbWVfbG9zdBgMIAEoCzIjLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkJlY2FtZUxvc3RIABI0CghmYXRlX3NldBgNIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkZhdGVTZXRIABI2CgljYW1lX2JhY2sYDiABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DYW1lQmFja0gAEjwKDHNjZW5lX2xhcHNlZBgPIAEoCzIkLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNjZW5lTGFwc2VkSAASRAoQZG93bnRpbWVfZW50ZXJlZBgQIAEoCzIoLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkRvd250aW1lRW50ZXJlZEgAEj4KDWRvd250aW1lX2xlZnQYESABKAsyJS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Eb3dudGltZUxlZnRIABI6CgtoYXJtX3N0YXRlZBgSIAEoCzIjLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkhhcm1TdGF0ZWRIABJCCg9zdGFuZGluZ19zdGF0ZWQYEyABKAsyJy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TdGFuZGluZ1N0YXRlZEgAQgYKBGtpbmQiWgoHUmVhZGluZxIxCgdvdXRjb21lGAEgASgOMiAud291bmRsZWRnZXIucnVzdHB1bmsudjEuT3V0Y29tZRINCgVib29ucxgCIAEoBRINCgViYW5lcxgDIAEoBSJBCgpGaWd1cmVzU2V0EjMKB2ZpZ3VyZXMYASABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DaGFyYWN0ZXIitwIKBkhhcm1lZBIrCgRoYXJtGAEgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuSGFybRIwCgVkZWFsdBgCIAEoDjIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldmVyaXR5Eg0KBWFybW9yGAMgASgFEjEKCmNvbXBvdW5kZWQYBCABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5IYXJtEjUKDnJlcGVhdGVkX3dvdW5kGAUgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuSGFybRISCgpvdmVyZmxvd2VkGAYgASgIEjAKBG93ZWQYByABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Pd2VkQ2hlY2sSDwoHc2Vjb25kcxgIIAEoAyInCghBYnNvcmJlZBIMCgRuYW1lGAEgASgJEg0KBWFybW9yGAIgASgFIpABChVJbmNhcGFjaXRhdGlvbkNoZWNrZWQSMQoHcmVhZGluZxgBIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlJlYWRpbmcSEQoJc3VjY3VtYmVkGAIgASgIEjEKB2Zvb3RpbmcYAyABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nImEKBlJvbGxlZBIPCgdwdXJwb3NlGAEgASgJEjEKB3JlYWRpbmcYAiABKAsyIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5SZWFkaW5nEhMKC2ludm9rZWRfaWRzGAMgAygJInMKDUZpcnN0QWlkR2l2ZW4SDAoEbmFtZRgBIAEoCRIRCgloZWFsZXJfaWQYAiABKAkSMQoHcmVhZGluZxgDIAEoCzIgLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlJlYWRpbmcSDgoGaGVscGVkGAQgASgIImkKCUNhcmVHaXZlbhIrCgRjYXJlGAEgASgOMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ2FyZRIRCgloZWFsZXJfaWQYAiABKAkSHAoUdHJhdW1hc193aXRob3V0X3Jvb20YAyABKAUimAEKBUVhc2VkEisKBGhhcm0YASABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5IYXJtEjMKCHNldmVyaXR5GAIgASgOMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2V2ZXJpdHkSLQoFY2F1c2UYAyABKA4yHi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DYXVzZSIsCglNaXRpZ2F0ZWQSEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkiHQoIQXNzaXN0ZWQSEQoJaGVscGVyX2lkGAEgASgJIkMKDkZvb3RpbmdDaGFuZ2VkEjEKB2Zvb3RpbmcYASABKA4yIC53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Gb290aW5nIjMKCkJlY2FtZUxvc3QSEgoKdW5hc3Npc3RlZBgBIAEoCBIRCglnYW1lX292ZXIYAiABKAgiNgoHRmF0ZVNldBIrCgRmYXRlGAEgASgOMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuRmF0ZSJVCghDYW1lQmFjaxIzCghzdGFuZGluZxgBIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlN0YW5kaW5nEhQKDHRyYXVtYV9ib3hlcxgCIAEoBSIuCgtTY2VuZUxhcHNlZBIOCgZ3b3VuZHMYASADKAkSDwoHdHJhdW1hcxgCIAMoCSIfCg9Eb3dudGltZUVudGVyZWQSDAoEbG9zdBgBIAEoCCIiCgxEb3dudGltZUxlZnQSEgoKbWF5X3JldHVybhgBIAEoCCI5CgpIYXJtU3RhdGVkEisKBGhhcm0YASABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5IYXJtIlwKDlN0YW5kaW5nU3RhdGVkEjMKCHN0YW5kaW5nGAEgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhbmRpbmcSFQoNY2hlY2tfZHJvcHBlZBgCIAEoCCKLAgoLU2hhcmVkRXZlbnQSOgoLc2NlbmVfZW5kZWQYASABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TY2VuZUVuZGVkSAASNgoJam9iX2VuZGVkGAIgASgLMiEud291bmRsZWRnZXIucnVzdHB1bmsudjEuSm9iRW5kZWRIABJEChBkb3dudGltZV9zdGFydGVkGAMgASgLMigud291bmRsZWRnZXIucnVzdHB1bmsudjEuRG93bnRpbWVTdGFydGVkSAASOgoLam9iX3N0YXJ0ZWQYBCABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Kb2JTdGFydGVkSABCBgoEa2luZCIcCgpTY2VuZUVuZGVkEg4KBm51bWJlchgBIAEoBSIaCghKb2JFbmRlZBIOCgZudW1iZXIYASABKAUiIQoPRG93bnRpbWVTdGFydGVkEg4KBm51bWJlchgBIAEoBSIcCgpKb2JTdGFydGVkEg4KBm51bWJlchgBIAEoBSp6CghTZXZlcml0eRIYChRTRVZFUklUWV9VTlNQRUNJRklFRBAAEhYKElNFVkVSSVRZX0NPTkRJVElPThABEhIKDlNFVkVSSVRZX01JTk9SEAISEwoPU0VWRVJJVFlfU0VWRVJFEAMSEwoPU0VWRVJJVFlfVFJBVU1BEAQqdAoHT3V0Y29tZRIXChNPVVRDT01FX1VOU1BFQ0lGSUVEEAASGQoVT1VUQ09NRV9NQUpPUl9TVUNDRVNTEAESGQoVT1VUQ09NRV9NSU5PUl9TVUNDRVNTEAISGgoWT1VUQ09NRV9IT0xMT1dfU1VDQ0VTUxADKkYKBlJlbGllZhIWChJSRUxJRUZfVU5TUEVDSUZJRUQQABIRCg1SRUxJRUZfUkVEVUNFEAESEQoNUkVMSUVGX1JFTU9WRRACKkAKBENhcmUSFAoQQ0FSRV9VTlNQRUNJRklFRBAAEhAKDENBUkVfTUVESUNBTBABEhAKDENBUkVfU0VSSU9VUxACKqYBCgdGb290aW5nEhcKE0ZPT1RJTkdfVU5TUEVDSUZJRUQQABIUChBGT09USU5HX1NUQU5ESU5HEAESGQoVRk9PVElOR19JTkNBUEFDSVRBVEVEEAISFQoRRk9PVElOR19SRVBSSUVWRUQQAxISCg5GT09USU5HX0ZBRElORxAEEhQKEEZPT1RJTkdfQVNTSVNURUQQBRIQCgxGT09USU5HX0xPU1QQBipdCgRGYXRlEhQKEEZBVEVfVU5TUEVDSUZJRUQQABINCglGQVRFX0RFQUQQARINCglGQVRFX0NPTUEQAhITCg9GQVRFX0RFVkFTVEFURUQQAxIMCghGQVRFX01JQRAEKn4KBUNhdXNlEhUKEUNBVVNFX1VOU1BFQ0lGSUVEEAASEwoPQ0FVU0VfRklSU1RfQUlEEAESEgoOQ0FVU0VfRE9XTlRJTUUQAhIOCgpDQVVTRV9USU1FEAMSDwoLQ0FVU0VfU0NFTkUQBBIUChBDQVVTRV9DT1JSRUNUSU9OEAViBnByb3RvMw",[Q,T]);var Le=R("CiZ3b3VuZGxlZGdlci9zdXJ2aXZhbC92MS9zdXJ2aXZhbC5wcm90bxIXd291bmRsZWRnZXIuc3Vydml2YWwudjEi7gEKCFNldHRpbmdzEiAKE2V4dHJhb3JkaW5hcnlfc2F2ZXMYASABKAhIAIgBARImChljYXJlX2xvd2Vyc19sZXZlbF9hdF9vbmNlGAIgASgISAGIAQESEQoEc29sbxgDIAEoCEgCiAEBEiwKFWNyaXRpY2FsX2ZhaWx1cmVfZnJvbRgEIAEoBUIIwvMYBAgBEGRIA4gBAUIWChRfZXh0cmFvcmRpbmFyeV9zYXZlc0IcChpfY2FyZV9sb3dlcnNfbGV2ZWxfYXRfb25jZUIHCgVfc29sb0IYChZfY3JpdGljYWxfZmFpbHVyZV9mcm9tIrAFCglDaGFyYWN0ZXISIQoJdG9sZXJhbmNlGAEgASgFQgnC8xgFCAEQ6AdIAIgBARIeCghzdXJ2aXZhbBgCIAEoBUIHwvMYAxDoB0gBiAEBEh4KCG1lZGljaW5lGAMgASgFQgfC8xgDEOgHSAKIAQESHgoRaXJvbl9jb25zdGl0dXRpb24YBCABKAhIA4gBARIZCgxxdWlja19oZWFsZXIYBSABKAhIBIgBARJBCg1oZWFsaW5nX3NraWxsGAYgASgOMiUud291bmRsZWRnZXIuc3Vydml2YWwudjEuSGVhbGluZ1NraWxsSAWIAQESPgoLZW52aXJvbm1lbnQYByABKA4yJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5FbnZpcm9ubWVudEgGiAEBEjYKBnNraWxscxgIIAMoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNraWxsQgbC8xgCIDISPgoGd291bmRzGAkgAygLMiQud291bmRsZWRnZXIuc3Vydml2YWwudjEuU3RhdGVkV291bmRCCMLzGAQgClgBEkMKCWluZmVjdGlvbhgKIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlN0YXRlZEluZmVjdGlvbkIGwvMYAlgBEiAKC3VuY29uc2Npb3VzGAsgASgIQgbC8xgCWAFIB4gBARIZCgRkZWFkGAwgASgIQgbC8xgCWAFICIgBAUIMCgpfdG9sZXJhbmNlQgsKCV9zdXJ2aXZhbEILCglfbWVkaWNpbmVCFAoSX2lyb25fY29uc3RpdHV0aW9uQg8KDV9xdWlja19oZWFsZXJCEAoOX2hlYWxpbmdfc2tpbGxCDgoMX2Vudmlyb25tZW50Qg4KDF91bmNvbnNjaW91c0IHCgVfZGVhZCJICgVTa2lsbBIWCgRuYW1lGAEgASgJQgjC8xgEGDwwARIdCgV2YWx1ZRgCIAEoBUIJwvMYBRDoBzABSACIAQFCCAoGX3ZhbHVlIvwCCgNIaXQSFgoGZGFtYWdlGAEgASgJQgbC8xgCMAESQAoLZGFtYWdlX3R5cGUYAiABKA4yIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5EYW1hZ2VUeXBlQgbC8xgCMAESMwoIbG9jYXRpb24YAyABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Mb2NhdGlvbhIQCghrbm9ja291dBgEIAEoCBIMCgRvcGVuGAUgASgIEjsKDWNvbnRhbWluYXRpb24YBiABKA4yJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5FbnZpcm9ubWVudBI4CghpbnRlcnZhbBgHIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkILwvMYBwg8EIDnhA8SQAoQbG9uZ2VzdF9pbnRlcnZhbBgIIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkILwvMYBwg8EIDnhA8SDQoFbmVlZHMYCSABKAkiogEKBFJvbGwSFQoFc2tpbGwYASABKAlCBsLzGAIYPBIdCgV2YWx1ZRgCIAEoBUIJwvMYBRDoB0ABSACIAQESEgoKZGlmZmljdWx0eRgDIAEoCRIVCgVib251cxgEIAEoCUIGwvMYAkABEh4KDmlnbm9yZV9wZW5hbHR5GAUgASgIQgbC8xgCQAESDwoHcHVycG9zZRgGIAEoCUIICgZfdmFsdWUisgIKCVRyZWF0bWVudBIZCglpbmp1cnlfaWQYASABKAlCBsLzGAI4AxIrCgRjYXJlGAIgASgOMh0ud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2FyZRI7CghzdXBwbGllcxgDIAEoDjIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlN1cHBsaWVzQgbC8xgCMAESMwoIZmFjaWxpdHkYBCABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5GYWNpbGl0eRIcCgloZWFsZXJfaWQYBSABKAlCCcLzGAUYgAE4AhIgCghtZWRpY2luZRgGIAEoBUIJwvMYBRDoB0ABSACIAQESHgoOaWdub3JlX3BlbmFsdHkYByABKAhCBsLzGAJAAUILCglfbWVkaWNpbmUi+wEKBE1vdmUSQwoRc2V0X2NpcmN1bXN0YW5jZXMYASABKAsyJi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzSAASNQoEd2FrZRgCIAEoCzIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldha2VCBsLzGAJIAUgAEjcKBXJvdXNlGAMgASgLMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuUm91c2VCBsLzGAJIAUgAEjYKCWtub2NrX291dBgEIAEoCzIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLktub2NrT3V0SABCBgoEa2luZCKIAwoNQ2lyY3Vtc3RhbmNlcxI+CgtlbnZpcm9ubWVudBgBIAEoDjIkLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkVudmlyb25tZW50SACIAQESMAoEcmVzdBgCIAEoDjIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlJlc3RIAYgBARIVCghleGVydGlvbhgDIAEoCEgCiAEBEhsKDmZ1cnRoZXJfdHJhdW1hGAQgASgISAOIAQESGQoMbGFja19vZl9yZXN0GAUgASgISASIAQESHQoQaHVuZ2VyX29yX3RoaXJzdBgGIAEoCEgFiAEBEiAKE2V4dHJlbWVfdGVtcGVyYXR1cmUYByABKAhIBogBAUIOCgxfZW52aXJvbm1lbnRCBwoFX3Jlc3RCCwoJX2V4ZXJ0aW9uQhEKD19mdXJ0aGVyX3RyYXVtYUIPCg1fbGFja19vZl9yZXN0QhMKEV9odW5nZXJfb3JfdGhpcnN0QhYKFF9leHRyZW1lX3RlbXBlcmF0dXJlIiYKBFdha2USHgoOaWdub3JlX3BlbmFsdHkYASABKAhCBsLzGAJAASJ0CgVSb3VzZRIcCgloZWxwZXJfaWQYASABKAlCCcLzGAUYgAE4AhIgCghtZWRpY2luZRgCIAEoBUIJwvMYBRDoB0ABSACIAQESHgoOaWdub3JlX3BlbmFsdHkYAyABKAhCBsLzGAJAAUILCglfbWVkaWNpbmUiGQoIS25vY2tPdXQSDQoFY2F1c2UYASABKAkiqAIKCkNvcnJlY3Rpb24SMwoFd291bmQYASABKAsyJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZWRXb3VuZBI7CglpbmZlY3Rpb24YAiABKAsyKC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZWRJbmZlY3Rpb24SIwoRcmVtb3ZlX2luanVyeV9pZHMYAyADKAlCCMLzGAQgCzgDEhgKC3VuY29uc2Npb3VzGAQgASgISACIAQESEQoEZGVhZBgFIAEoCEgBiAEBEj0KDWNpcmN1bXN0YW5jZXMYBiABKAsyJi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzQg4KDF91bmNvbnNjaW91c0IHCgVfZGVhZCKlBAoLU3RhdGVkV291bmQSGQoJaW5qdXJ5X2lkGAEgASgJQgbC8xgCOAMSMwoIbG9jYXRpb24YAiABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Mb2NhdGlvbhI4CgtkYW1hZ2VfdHlwZRgDIAEoDjIjLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRhbWFnZVR5cGUSHAoFbGV2ZWwYBCABKAVCCMLzGAQIARAESACIAQESFAoHdHJlYXRlZBgFIAEoCEgBiAEBEisKBGNhcmUYBiABKA4yHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DYXJlEhQKB21lbmRpbmcYByABKAhIAogBARIRCgRvcGVuGAggASgISAOIAQESOAoIaW50ZXJ2YWwYCSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CC8LzGAcIPBCA54QPEkAKEGxvbmdlc3RfaW50ZXJ2YWwYCiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25CC8LzGAcIPBCA54QPEhIKBW5lZWRzGAsgASgJSASIAQESPQoNbmV4dF9jaGVja19pbhgMIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkILwvMYBwgBEIDnhA9CCAoGX2xldmVsQgoKCF90cmVhdGVkQgoKCF9tZW5kaW5nQgcKBV9vcGVuQggKBl9uZWVkcyKaAQoPU3RhdGVkSW5mZWN0aW9uEhwKBWxldmVsGAEgASgFQgjC8xgECAEQBEgAiAEBEhQKB3RyZWF0ZWQYAiABKAhIAYgBARI9Cg1uZXh0X2NoZWNrX2luGAMgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uQgvC8xgHCAEQgOeED0IICgZfbGV2ZWxCCgoIX3RyZWF0ZWQisQIKBVNoZWV0Eg8KB3BlbmFsdHkYASABKAUSMwoGd291bmRzGAIgAygLMiMud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2hlZXRXb3VuZBI6CglpbmZlY3Rpb24YAyABKAsyJy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TaGVldEluZmVjdGlvbhI9Cg1jaXJjdW1zdGFuY2VzGAQgASgLMiYud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2lyY3Vtc3RhbmNlcxITCgt1bmNvbnNjaW91cxgFIAEoCBISCgpzdGFiaWxpemVkGAYgASgIEg8KB2Nhbl9hY3QYByABKAgSLQoFZGVhdGgYCCABKA4yHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5EZWF0aCKcAwoKU2hlZXRXb3VuZBIRCglpbmp1cnlfaWQYASABKAkSDAoEbmFtZRgCIAEoCRIzCghsb2NhdGlvbhgDIAEoDjIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkxvY2F0aW9uEjgKC2RhbWFnZV90eXBlGAQgASgOMiMud291bmRsZWRnZXIuc3Vydml2YWwudjEuRGFtYWdlVHlwZRINCgVsZXZlbBgFIAEoBRIPCgdwZW5hbHR5GAYgASgFEisKBGNhcmUYByABKA4yHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DYXJlEg8KB21lbmRpbmcYCCABKAgSDAoEb3BlbhgJIAEoCBIQCghibGVlZGluZxgKIAEoCBIPCgdhZmZlY3RzGAsgASgJEg0KBW5lZWRzGAwgASgJEisKCGludGVydmFsGA0gASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEjMKEGxvbmdlc3RfaW50ZXJ2YWwYDiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24icQoOU2hlZXRJbmZlY3Rpb24SEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkSDQoFbGV2ZWwYAyABKAUSDwoHcGVuYWx0eRgEIAEoBRIPCgd0cmVhdGVkGAUgASgIEg0KBW5lZWRzGAYgASgJIuICCgVTdGF0ZRIzCgdmaWd1cmVzGAEgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVyEj0KDWNpcmN1bXN0YW5jZXMYAiABKAsyJi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzEi4KBndvdW5kcxgDIAMoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kEjUKCWluZmVjdGlvbhgEIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbhI9Cgt1bmNvbnNjaW91cxgFIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlVuY29uc2Npb3VzbmVzcxIQCghpbl9zaG9jaxgGIAEoCBItCgVkZWF0aBgHIAEoDjIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRlYXRoIqoDCgVXb3VuZBIRCglpbmp1cnlfaWQYASABKAkSMwoIbG9jYXRpb24YAiABKA4yIS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Mb2NhdGlvbhI4CgtkYW1hZ2VfdHlwZRgDIAEoDjIjLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRhbWFnZVR5cGUSDQoFbGV2ZWwYBCABKAUSKwoEY2FyZRgFIAEoDjIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkNhcmUSDwoHbWVuZGluZxgGIAEoCBIMCgRvcGVuGAcgASgIEg0KBXNpbmNlGAggASgDEhoKEmluZmVjdGlvbl9jaGVja19hdBgJIAEoAxI2CghleHBvc3VyZRgKIAEoDjIkLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkVudmlyb25tZW50EhEKCWZhaW50c19hdBgLIAEoAxIQCghpbnRlcnZhbBgMIAEoAxIYChBsb25nZXN0X2ludGVydmFsGA0gASgDEg0KBW5lZWRzGA4gASgJEhMKC3Bhc3Rfc2F2aW5nGA8gASgIImsKCUluZmVjdGlvbhIRCglpbmp1cnlfaWQYASABKAkSDQoFbGV2ZWwYAiABKAUSGAoQdHJlYXRlZF9hdF9sZXZlbBgDIAEoBRINCgVzaW5jZRgEIAEoAxITCgtwYXN0X3NhdmluZxgFIAEoCCI3Cg9VbmNvbnNjaW91c25lc3MSDQoFc2luY2UYASABKAMSFQoNc3RhYmlsaXplZF9hdBgCIAEoAyLBDQoFRXZlbnQSOgoLZmlndXJlc19zZXQYASABKAsyIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5GaWd1cmVzU2V0SAASRgoRY2lyY3Vtc3RhbmNlc19zZXQYAiABKAsyKS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5DaXJjdW1zdGFuY2VzU2V0SAASNgoJaGl0X3Rha2VuGAMgASgLMiEud291bmRsZWRnZXIuc3Vydml2YWwudjEuSGl0VGFrZW5IABIxCgZyb2xsZWQYBCABKAsyHy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Sb2xsZWRIABJGChFlc2NhbGF0aW9uX3JvbGxlZBgFIAEoCzIpLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkVzY2FsYXRpb25Sb2xsZWRIABJGChFpbmZlY3Rpb25fY2hlY2tlZBgGIAEoCzIpLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbkNoZWNrZWRIABI+Cg13b3VuZF90cmVhdGVkGAcgASgLMiUud291bmRsZWRnZXIuc3Vydml2YWwudjEuV291bmRUcmVhdGVkSAASPAoMd291bmRfbWVuZGVkGAggASgLMiQud291bmRsZWRnZXIuc3Vydml2YWwudjEuV291bmRNZW5kZWRIABJACg5oZWFsaW5nX3JvbGxlZBgJIAEoCzImLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkhlYWxpbmdSb2xsZWRIABJACg53b3VuZF93b3JzZW5lZBgKIAEoCzImLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kV29yc2VuZWRIABI8Cgx3b3VuZF9zdGF0ZWQYCyABKAsyJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZFN0YXRlZEgAEj4KDXdvdW5kX3JlbW92ZWQYDCABKAsyJS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZFJlbW92ZWRIABJIChJpbmZlY3Rpb25fd29yc2VuZWQYDSABKAsyKi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5JbmZlY3Rpb25Xb3JzZW5lZEgAEkYKEWluZmVjdGlvbl90cmVhdGVkGA4gASgLMikud291bmRsZWRnZXIuc3Vydml2YWwudjEuSW5mZWN0aW9uVHJlYXRlZEgAEkIKD2luZmVjdGlvbl9lYXNlZBgPIAEoCzInLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbkVhc2VkSAASRAoQaW5mZWN0aW9uX3N0YXRlZBgQIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvblN0YXRlZEgAEkYKEWluZmVjdGlvbl9jbGVhcmVkGBEgASgLMikud291bmRsZWRnZXIuc3Vydml2YWwudjEuSW5mZWN0aW9uQ2xlYXJlZEgAEjsKDHNob2NrX3NldF9pbhgSIAEoCzIjLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNob2NrU2V0SW5IABI8CgxzaG9ja19yb2xsZWQYEyABKAsyJC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TaG9ja1JvbGxlZEgAEjwKDHNob2NrX2xpZnRlZBgUIAEoCzIkLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNob2NrTGlmdGVkSAASRAoQZmVsbF91bmNvbnNjaW91cxgVIAEoCzIoLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkZlbGxVbmNvbnNjaW91c0gAEjkKCnN0YWJpbGl6ZWQYFiABKAsyIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGFiaWxpemVkSAASPgoNd2FraW5nX3JvbGxlZBgXIAEoCzIlLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldha2luZ1JvbGxlZEgAEkAKDnJvdXNpbmdfcm9sbGVkGBggASgLMiYud291bmRsZWRnZXIuc3Vydml2YWwudjEuUm91c2luZ1JvbGxlZEgAEi0KBHdva2UYGSABKAsyHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb2tlSAASLQoEZGllZBgaIAEoCzIdLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkRpZWRIABIzCgdyZXZpdmVkGBsgASgLMiAud291bmRsZWRnZXIuc3Vydml2YWwudjEuUmV2aXZlZEgAQgYKBGtpbmQiQQoKRmlndXJlc1NldBIzCgdmaWd1cmVzGAEgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVyIlEKEENpcmN1bXN0YW5jZXNTZXQSPQoNY2lyY3Vtc3RhbmNlcxgBIAEoCzImLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkNpcmN1bXN0YW5jZXMicgoISGl0VGFrZW4SDgoGZGFtYWdlGAEgASgFEhEKCXRvbGVyYW5jZRgCIAEoBRItCgV3b3VuZBgDIAEoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kEhQKDGZvcm1lcl9sZXZlbBgEIAEoBSI5CgZSb2xsZWQSDQoFc2tpbGwYASABKAkSDwoHcHVycG9zZRgCIAEoCRIPCgdzdWNjZXNzGAMgASgIIlIKEEVzY2FsYXRpb25Sb2xsZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBIPCgdzdWNjZXNzGAIgASgIIlIKEEluZmVjdGlvbkNoZWNrZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBIPCgdzdWNjZXNzGAIgASgIIqwBCgxXb3VuZFRyZWF0ZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBIxCgdhdHRlbXB0GAIgASgLMiAud291bmRsZWRnZXIuc3Vydml2YWwudjEuQXR0ZW1wdBIrCgRjYXJlGAMgASgOMh0ud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2FyZRINCgV0YWtlcxgEIAEoCSJyCgdBdHRlbXB0EhEKCWhlYWxlcl9pZBgBIAEoCRIUCgxzZWxmX3RyZWF0ZWQYAiABKAgSDwoHc3VjY2VzcxgDIAEoCBIXCg9sYWNrZWRfc3VwcGxpZXMYBCABKAgSFAoMZm9ybWVyX2xldmVsGAUgASgFIjwKC1dvdW5kTWVuZGVkEi0KBXdvdW5kGAEgASgLMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuV291bmQihQEKDUhlYWxpbmdSb2xsZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZBI0CgVza2lsbBgCIAEoDjIlLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkhlYWxpbmdTa2lsbBIPCgdzdWNjZXNzGAMgASgIIj4KDVdvdW5kV29yc2VuZWQSLQoFd291bmQYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Xb3VuZCI8CgtXb3VuZFN0YXRlZBItCgV3b3VuZBgBIAEoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kIj0KDFdvdW5kUmVtb3ZlZBItCgV3b3VuZBgBIAEoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kIkoKEUluZmVjdGlvbldvcnNlbmVkEjUKCWluZmVjdGlvbhgBIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbiJ8ChBJbmZlY3Rpb25UcmVhdGVkEjUKCWluZmVjdGlvbhgBIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbhIxCgdhdHRlbXB0GAIgASgLMiAud291bmRsZWRnZXIuc3Vydml2YWwudjEuQXR0ZW1wdCJHCg5JbmZlY3Rpb25FYXNlZBI1CglpbmZlY3Rpb24YASABKAsyIi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5JbmZlY3Rpb24iSAoPSW5mZWN0aW9uU3RhdGVkEjUKCWluZmVjdGlvbhgBIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkluZmVjdGlvbiJCChBJbmZlY3Rpb25DbGVhcmVkEi4KBndvdW5kcxgBIAMoCzIeLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLldvdW5kIh4KClNob2NrU2V0SW4SEAoIaW5qdXJpZXMYASABKAUiHgoLU2hvY2tSb2xsZWQSDwoHc3VjY2VzcxgBIAEoCCINCgtTaG9ja0xpZnRlZCIsCg9GZWxsVW5jb25zY2lvdXMSCgoCYXQYASABKAMSDQoFY2F1c2UYAiABKAkiGAoKU3RhYmlsaXplZBIKCgJhdBgBIAEoAyJFCgxXYWtpbmdSb2xsZWQSCgoCYXQYASABKAMSDwoHc3VjY2VzcxgCIAEoCBIYChBjcml0aWNhbF9mYWlsdXJlGAMgASgIIj8KDVJvdXNpbmdSb2xsZWQSCgoCYXQYASABKAMSDwoHc3VjY2VzcxgCIAEoCBIRCgloZWxwZXJfaWQYAyABKAkiBgoEV29rZSJFCgREaWVkEi0KBWRlYXRoGAEgASgOMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuRGVhdGgSDgoGaW5qdXJ5GAIgASgJIjgKB1Jldml2ZWQSLQoFc3RhdGUYASABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZSpwCgpEYW1hZ2VUeXBlEhsKF0RBTUFHRV9UWVBFX1VOU1BFQ0lGSUVEEAASFQoRREFNQUdFX1RZUEVfQkxVTlQQARIYChREQU1BR0VfVFlQRV9QSUVSQ0lORxACEhQKEERBTUFHRV9UWVBFX0JVUk4QAyr+AQoITG9jYXRpb24SGAoUTE9DQVRJT05fVU5TUEVDSUZJRUQQABIRCg1MT0NBVElPTl9IRUFEEAESEQoNTE9DQVRJT05fTkVDSxACEhIKDkxPQ0FUSU9OX0NIRVNUEAMSFAoQTE9DQVRJT05fQUJET01FThAEEhEKDUxPQ0FUSU9OX0JBQ0sQBRIVChFMT0NBVElPTl9MRUZUX0FSTRAGEhYKEkxPQ0FUSU9OX1JJR0hUX0FSTRAHEhUKEUxPQ0FUSU9OX0xFRlRfTEVHEAgSFgoSTE9DQVRJT05fUklHSFRfTEVHEAkSFwoTTE9DQVRJT05fSEFORFNfRkVFVBAKKj0KBENhcmUSFAoQQ0FSRV9VTlNQRUNJRklFRBAAEg4KCkNBUkVfRklFTEQQARIPCgtDQVJFX1BST1BFUhACKnoKCFN1cHBsaWVzEhgKFFNVUFBMSUVTX1VOU1BFQ0lGSUVEEAASEwoPU1VQUExJRVNfUFJPUEVSEAESFwoTU1VQUExJRVNfSU1QUk9WSVNFRBACEhMKD1NVUFBMSUVTX0hFUkJBTBADEhEKDVNVUFBMSUVTX05PTkUQBCqUAQoIRmFjaWxpdHkSGAoURkFDSUxJVFlfVU5TUEVDSUZJRUQQABISCg5GQUNJTElUWV9GSUVMRBABEhIKDkZBQ0lMSVRZX0NMRUFOEAISEwoPRkFDSUxJVFlfQ0xJTklDEAMSFQoRRkFDSUxJVFlfSE9TUElUQUwQBBIaChZGQUNJTElUWV9UUkFVTUFfQ0VOVEVSEAUqvgEKC0Vudmlyb25tZW50EhsKF0VOVklST05NRU5UX1VOU1BFQ0lGSUVEEAASFQoRRU5WSVJPTk1FTlRfQ0xFQU4QARIVChFFTlZJUk9OTUVOVF9ESVJUWRACEhwKGEVOVklST05NRU5UX0NPTlRBTUlOQVRFRBADEiMKH0VOVklST05NRU5UX0hJR0hMWV9DT05UQU1JTkFURUQQBBIhCh1FTlZJUk9OTUVOVF9ESVNFQVNFX09SX1BPSVNPThAFKm8KBFJlc3QSFAoQUkVTVF9VTlNQRUNJRklFRBAAEg0KCVJFU1RfTk9ORRABEhcKE1JFU1RfTElHSFRfQUNUSVZJVFkQAhIRCg1SRVNUX0JFRF9SRVNUEAMSFgoSUkVTVF9IT1NQSVRBTF9DQVJFEAQqfwoMSGVhbGluZ1NraWxsEh0KGUhFQUxJTkdfU0tJTExfVU5TUEVDSUZJRUQQABIYChRIRUFMSU5HX1NLSUxMX0JFVFRFUhABEhoKFkhFQUxJTkdfU0tJTExfU1VSVklWQUwQAhIaChZIRUFMSU5HX1NLSUxMX01FRElDSU5FEAMqhAEKBURlYXRoEhUKEURFQVRIX1VOU1BFQ0lGSUVEEAASDwoLREVBVEhfV09VTkQQARITCg9ERUFUSF9JTkZFQ1RJT04QAhIZChVERUFUSF9DT01CSU5FRF9UUkFVTUEQAxIPCgtERUFUSF9TSE9DSxAEEhIKDkRFQVRIX0RFQ0xBUkVEEAViBnByb3RvMw",[Q,T]);var Sl=ee(Le,1);var ft=R("Chl3b3VuZGxlZGdlci92MS9kaWNlLnByb3RvEg53b3VuZGxlZGdlci52MSI7CgREaWNlEhYKBWZhY2VzGAEgAygFQgfC8xgDIJBOEhsKCG91dGNvbWVzGAIgAygJQgnC8xgFIJBOQAEiggIKBFJvbGwSDwoHcHVycG9zZRgBIAEoCRIhCgRkaWNlGAIgAygLMhMud291bmRsZWRnZXIudjEuRGllEg0KBWZhY2VzGAMgAygFEisKCW1vZGlmaWVycxgEIAMoCzIYLndvdW5kbGVkZ2VyLnYxLk1vZGlmaWVyEhIKBXRvdGFsGAUgASgFSACIAQESEwoGdGFyZ2V0GAYgASgFSAGIAQESDwoHb3V0Y29tZRgHIAEoCRIqCgZzb3VyY2UYCCABKA4yGi53b3VuZGxlZGdlci52MS5Sb2xsU291cmNlEg8KB2NvdW50ZXIYCSABKANCCAoGX3RvdGFsQgkKB190YXJnZXQiSwoDRGllEg0KBXNpZGVzGAEgASgFEhEKCWZyb21femVybxgCIAEoCBISCgpzdWJ0cmFjdGVkGAMgASgIEg4KBnJlYXNvbhgEIAEoCSI9CghNb2RpZmllchINCgV2YWx1ZRgBIAEoBRIOCgZyZWFzb24YAiABKAkSEgoKYXBwbGllc190bxgDIAEoCSqKAQoKUm9sbFNvdXJjZRIbChdST0xMX1NPVVJDRV9VTlNQRUNJRklFRBAAEhYKElJPTExfU09VUkNFX1NFUlZFUhABEhYKElJPTExfU09VUkNFX1NFRURFRBACEhUKEVJPTExfU09VUkNFX1RZUEVEEAMSGAoUUk9MTF9TT1VSQ0VfREVDTEFSRUQQBGIGcHJvdG8z",[T]),vl=k(ft,0);var ne=R("Ch13b3VuZGxlZGdlci92MS9jb21tYW5kcy5wcm90bxIOd291bmRsZWRnZXIudjEixQcKB0NvbW1hbmQSPAoNYWRkX2NoYXJhY3RlchgBIAEoCzIjLndvdW5kbGVkZ2VyLnYxLkFkZENoYXJhY3RlclJlcXVlc3RIABJCChB1cGRhdGVfY2hhcmFjdGVyGAIgASgLMiYud291bmRsZWRnZXIudjEuVXBkYXRlQ2hhcmFjdGVyUmVxdWVzdEgAEkQKEWFyY2hpdmVfY2hhcmFjdGVyGAMgASgLMicud291bmRsZWRnZXIudjEuQXJjaGl2ZUNoYXJhY3RlclJlcXVlc3RIABI2CgpyZWNvcmRfaGl0GAQgASgLMiAud291bmRsZWRnZXIudjEuUmVjb3JkSGl0UmVxdWVzdEgAEjgKC3JlY29yZF9yb2xsGAUgASgLMiEud291bmRsZWRnZXIudjEuUmVjb3JkUm9sbFJlcXVlc3RIABItCgV0cmVhdBgGIAEoCzIcLndvdW5kbGVkZ2VyLnYxLlRyZWF0UmVxdWVzdEgAEjoKDGFkdmFuY2VfdGltZRgHIAEoCzIiLndvdW5kbGVkZ2VyLnYxLkFkdmFuY2VUaW1lUmVxdWVzdEgAEikKA2FjdBgIIAEoCzIaLndvdW5kbGVkZ2VyLnYxLkFjdFJlcXVlc3RIABIxCgdjb3JyZWN0GAkgASgLMh4ud291bmRsZWRnZXIudjEuQ29ycmVjdFJlcXVlc3RIABJACg9jcmVhdGVfY2FtcGFpZ24YCiABKAsyJS53b3VuZGxlZGdlci52MS5DcmVhdGVDYW1wYWlnblJlcXVlc3RIABJACg91cGRhdGVfY2FtcGFpZ24YCyABKAsyJS53b3VuZGxlZGdlci52MS5VcGRhdGVDYW1wYWlnblJlcXVlc3RIABItCgViYXRjaBgMIAEoCzIcLndvdW5kbGVkZ2VyLnYxLkJhdGNoUmVxdWVzdEgAEisKBHVuZG8YDSABKAsyGy53b3VuZGxlZGdlci52MS5VbmRvUmVxdWVzdEgAEjEKB2NvbmNlYWwYDiABKAsyHi53b3VuZGxlZGdlci52MS5Db25jZWFsUmVxdWVzdEgAEi8KBnJldmVhbBgPIAEoCzIdLndvdW5kbGVkZ2VyLnYxLlJldmVhbFJlcXVlc3RIABI4CgtyZXZlYWxfZGljZRgQIAEoCzIhLndvdW5kbGVkZ2VyLnYxLlJldmVhbERpY2VSZXF1ZXN0SAASMQoPaW1wb3J0X2NhbXBhaWduGBEgASgLMhYud291bmRsZWRnZXIudjEuSW1wb3J0SABCBgoEa2luZCKzBAoVQ3JlYXRlQ2FtcGFpZ25SZXF1ZXN0EhwKC2NhbXBhaWduX2lkGAEgASgJQgfC8xgDGIABEhsKCnJlcXVlc3RfaWQYAiABKAlCB8LzGAMYgAESLQoRZXhwZWN0ZWRfcG9zaXRpb24YAyABKANCDcLzGAkQ/////////w9IAYgBARIXCgRub3RlGAQgASgJQgnC8xgFGNAPKAESDAoEbmFtZRgFIAEoCRIoCgVjbG9jaxgGIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIRCglkaWNlX3NlZWQYByABKAkSHgoWcGxheWVyc19tYXlfdHlwZV9mYWNlcxgIIAEoCBI1CghzdXJ2aXZhbBhlIAEoCzIhLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLlNldHRpbmdzSAASNQoIcnVzdHB1bmsYZiABKAsyIS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5TZXR0aW5nc0gAEisKA3IxMBhnIAEoCzIcLndvdW5kbGVkZ2VyLnIxMC52MS5TZXR0aW5nc0gAEjcKCWJsb29kYm93bBhoIAEoCzIiLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5TZXR0aW5nc0gAEjcKCWZvdXJjb2xvchhpIAEoCzIiLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5TZXR0aW5nc0gAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIqQEChVVcGRhdGVDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIRCgRuYW1lGAUgASgJSAKIAQESIwoWcGxheWVyc19tYXlfdHlwZV9mYWNlcxgIIAEoCEgDiAEBEjUKCHN1cnZpdmFsGGUgASgLMiEud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2V0dGluZ3NIABI1CghydXN0cHVuaxhmIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldHRpbmdzSAASKwoDcjEwGGcgASgLMhwud291bmRsZWRnZXIucjEwLnYxLlNldHRpbmdzSAASNwoJYmxvb2Rib3dsGGggASgLMiIud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNldHRpbmdzSAASNwoJZm91cmNvbG9yGGkgASgLMiIud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNldHRpbmdzSABCCQoHcnVsZXNldEIUChJfZXhwZWN0ZWRfcG9zaXRpb25CBwoFX25hbWVCGQoXX3BsYXllcnNfbWF5X3R5cGVfZmFjZXMiswQKE0FkZENoYXJhY3RlclJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIfCgxjaGFyYWN0ZXJfaWQYBSABKAlCCcLzGAUYgAEwARIMCgRuYW1lGAcgASgJEg0KBWdyb3VwGAggASgJEhUKDWFza19mb3Jfcm9sbHMYCSABKAgSEQoJY29uY2VhbGVkGAogASgIEjYKCHN1cnZpdmFsGGUgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVySAASNgoIcnVzdHB1bmsYZiABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DaGFyYWN0ZXJIABIsCgNyMTAYZyABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQ2hhcmFjdGVySAASOAoJYmxvb2Rib3dsGGggASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkNoYXJhY3RlckgAEjgKCWZvdXJjb2xvchhpIAEoCzIjLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5DaGFyYWN0ZXJIAEIJCgdydWxlc2V0QhQKEl9leHBlY3RlZF9wb3NpdGlvbiLZBAoWVXBkYXRlQ2hhcmFjdGVyUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSAGIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAESEQoEbmFtZRgHIAEoCUgCiAEBEhIKBWdyb3VwGAggASgJSAOIAQESGgoNYXNrX2Zvcl9yb2xscxgJIAEoCEgEiAEBEjYKCHN1cnZpdmFsGGUgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuQ2hhcmFjdGVySAASNgoIcnVzdHB1bmsYZiABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5DaGFyYWN0ZXJIABIsCgNyMTAYZyABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuQ2hhcmFjdGVySAASOAoJYmxvb2Rib3dsGGggASgLMiMud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLkNoYXJhY3RlckgAEjgKCWZvdXJjb2xvchhpIAEoCzIjLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5DaGFyYWN0ZXJIAEIJCgdydWxlc2V0QhQKEl9leHBlY3RlZF9wb3NpdGlvbkIHCgVfbmFtZUIICgZfZ3JvdXBCEAoOX2Fza19mb3Jfcm9sbHMi5gEKF0FyY2hpdmVDaGFyYWN0ZXJSZXF1ZXN0EhwKC2NhbXBhaWduX2lkGAEgASgJQgfC8xgDGIABEhsKCnJlcXVlc3RfaWQYAiABKAlCB8LzGAMYgAESLQoRZXhwZWN0ZWRfcG9zaXRpb24YAyABKANCDcLzGAkQ/////////w9IAIgBARIXCgRub3RlGAQgASgJQgnC8xgFGNAPKAESIQoMY2hhcmFjdGVyX2lkGAUgASgJQgvC8xgHGIABMAE4ARIPCgdyZXN0b3JlGAcgASgIQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLxAwoQUmVjb3JkSGl0UmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSAGIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAESIgoEZGljZRgGIAEoCzIULndvdW5kbGVkZ2VyLnYxLkRpY2USMAoIc3Vydml2YWwYZSABKAsyHC53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5IaXRIABIwCghydXN0cHVuaxhmIAEoCzIcLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLkhpdEgAEiYKA3IxMBhnIAEoCzIXLndvdW5kbGVkZ2VyLnIxMC52MS5IaXRIABIyCglibG9vZGJvd2wYaCABKAsyHS53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuSGl0SAASMgoJZm91cmNvbG9yGGkgASgLMh0ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLkhpdEgAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uItQDChFSZWNvcmRSb2xsUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSAGIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAESIgoEZGljZRgGIAEoCzIULndvdW5kbGVkZ2VyLnYxLkRpY2USEAoIY2hlY2tfaWQYByABKAkSMQoIc3Vydml2YWwYZSABKAsyHS53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Sb2xsSAASMQoIcnVzdHB1bmsYZiABKAsyHS53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Sb2xsSAASJwoDcjEwGGcgASgLMhgud291bmRsZWRnZXIucjEwLnYxLlJvbGxIABIzCglmb3VyY29sb3IYaSABKAsyHi53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuUm9sbEgAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uItEDCgxUcmVhdFJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIhCgxjaGFyYWN0ZXJfaWQYBSABKAlCC8LzGAcYgAEwATgBEiIKBGRpY2UYBiABKAsyFC53b3VuZGxlZGdlci52MS5EaWNlEjYKCHN1cnZpdmFsGGUgASgLMiIud291bmRsZWRnZXIuc3Vydml2YWwudjEuVHJlYXRtZW50SAASNgoIcnVzdHB1bmsYZiABKAsyIi53b3VuZGxlZGdlci5ydXN0cHVuay52MS5UcmVhdG1lbnRIABIsCgNyMTAYZyABKAsyHS53b3VuZGxlZGdlci5yMTAudjEuVHJlYXRtZW50SAASOAoJZm91cmNvbG9yGGkgASgLMiMud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlRyZWF0bWVudEgAQgkKB3J1bGVzZXRCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIpkEChJBZHZhbmNlVGltZVJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIiCgRkaWNlGAYgASgLMhQud291bmRsZWRnZXIudjEuRGljZRIUCgxyb2xsX3dhaXRpbmcYByABKAgSJwoCYnkYCCABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25IABInCgJ0bxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkgAEhAKBnJlc3VtZRgKIAEoCEgAEjEKCHJ1c3RwdW5rGGYgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RlcEgAEicKA3IxMBhnIAEoCzIYLndvdW5kbGVkZ2VyLnIxMC52MS5TdGVwSAASMwoJYmxvb2Rib3dsGGggASgLMh4ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlN0ZXBIABIzCglmb3VyY29sb3IYaSABKAsyHi53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RlcEgAQgYKBHNwYW5CFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIt4DCgpBY3RSZXF1ZXN0EhwKC2NhbXBhaWduX2lkGAEgASgJQgfC8xgDGIABEhsKCnJlcXVlc3RfaWQYAiABKAlCB8LzGAMYgAESLQoRZXhwZWN0ZWRfcG9zaXRpb24YAyABKANCDcLzGAkQ/////////w9IAYgBARIXCgRub3RlGAQgASgJQgnC8xgFGNAPKAESHwoMY2hhcmFjdGVyX2lkGAUgASgJQgnC8xgFGIABOAESIgoEZGljZRgGIAEoCzIULndvdW5kbGVkZ2VyLnYxLkRpY2USIwoNY2hhcmFjdGVyX2lkcxgHIAMoCUIMwvMYCBiAASDQDzgBEjEKCHN1cnZpdmFsGGUgASgLMh0ud291bmRsZWRnZXIuc3Vydml2YWwudjEuTW92ZUgAEjEKCHJ1c3RwdW5rGGYgASgLMh0ud291bmRsZWRnZXIucnVzdHB1bmsudjEuTW92ZUgAEicKA3IxMBhnIAEoCzIYLndvdW5kbGVkZ2VyLnIxMC52MS5Nb3ZlSAASMwoJZm91cmNvbG9yGGkgASgLMh4ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLk1vdmVIAEIJCgdydWxlc2V0QhQKEl9leHBlY3RlZF9wb3NpdGlvbiKLBAoOQ29ycmVjdFJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gBiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIhCgxjaGFyYWN0ZXJfaWQYBSABKAlCC8LzGAcYgAEwATgBEhsKBnJlYXNvbhgHIAEoCUILwvMYBxjQDygBMAESNwoIc3Vydml2YWwYZSABKAsyIy53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5Db3JyZWN0aW9uSAASNwoIcnVzdHB1bmsYZiABKAsyIy53b3VuZGxlZGdlci5ydXN0cHVuay52MS5Db3JyZWN0aW9uSAASLQoDcjEwGGcgASgLMh4ud291bmRsZWRnZXIucjEwLnYxLkNvcnJlY3Rpb25IABI5CglibG9vZGJvd2wYaCABKAsyJC53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuQ29ycmVjdGlvbkgAEjkKCWZvdXJjb2xvchhpIAEoCzIkLndvdW5kbGVkZ2VyLmZvdXJjb2xvci52MS5Db3JyZWN0aW9uSABCCQoHcnVsZXNldEIUChJfZXhwZWN0ZWRfcG9zaXRpb24igQIKDEJhdGNoUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSACIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEjQKCGNvbW1hbmRzGAUgAygLMhcud291bmRsZWRnZXIudjEuQ29tbWFuZEIJwvMYBSDQDzABEiIKBGRpY2UYBiABKAsyFC53b3VuZGxlZGdlci52MS5EaWNlQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLYAQoLVW5kb1JlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gAiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIfCghwb3NpdGlvbhgFIAEoA0INwvMYCRD/////////DxIPCgdjYXNjYWRlGAYgASgIQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLMAQoOQ29uY2VhbFJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gAiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oARIhCgxjaGFyYWN0ZXJfaWQYBSABKAlCC8LzGAcYgAEwATgBQhQKEl9leHBlY3RlZF9wb3NpdGlvbiLLAQoNUmV2ZWFsUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSACIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBEiEKDGNoYXJhY3Rlcl9pZBgFIAEoCUILwvMYBxiAATABOAFCFAoSX2V4cGVjdGVkX3Bvc2l0aW9uIqwBChFSZXZlYWxEaWNlUmVxdWVzdBIcCgtjYW1wYWlnbl9pZBgBIAEoCUIHwvMYAxiAARIbCgpyZXF1ZXN0X2lkGAIgASgJQgfC8xgDGIABEi0KEWV4cGVjdGVkX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PSACIAQESFwoEbm90ZRgEIAEoCUIJwvMYBRjQDygBQhQKEl9leHBlY3RlZF9wb3NpdGlvbiIICgZJbXBvcnRiBnByb3RvMw",[Q,je,Oe,T,He,ze,Le,ft]),_=k(ne,0),Il=k(ne,1);var bt=R("Chp3b3VuZGxlZGdlci92MS9zdGF0ZS5wcm90bxIOd291bmRsZWRnZXIudjEiogIKCFNldHRpbmdzEjUKCHN1cnZpdmFsGGUgASgLMiEud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2V0dGluZ3NIABI1CghydXN0cHVuaxhmIAEoCzIhLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNldHRpbmdzSAASKwoDcjEwGGcgASgLMhwud291bmRsZWRnZXIucjEwLnYxLlNldHRpbmdzSAASNwoJYmxvb2Rib3dsGGggASgLMiIud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNldHRpbmdzSAASNwoJZm91cmNvbG9yGGkgASgLMiIud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNldHRpbmdzSABCCQoHcnVsZXNldCLhAQoGU2hhcmVkEjMKCHJ1c3RwdW5rGGYgASgLMh8ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU2hhcmVkSAASKQoDcjEwGGcgASgLMhoud291bmRsZWRnZXIucjEwLnYxLlNoYXJlZEgAEjUKCWJsb29kYm93bBhoIAEoCzIgLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5TaGFyZWRIABI1Cglmb3VyY29sb3IYaSABKAsyIC53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU2hhcmVkSABCCQoHcnVsZXNldCLsAQoNQ2FtcGFpZ25TdGF0ZRIQCghwb3NpdGlvbhgBIAEoAxIkCgVzZXR1cBgCIAEoCzIVLndvdW5kbGVkZ2VyLnYxLlNldHVwEiQKBWNsb2NrGAMgASgLMhUud291bmRsZWRnZXIudjEuQ2xvY2sSDwoHaW5fcGxheRgEIAMoCRIQCghhcmNoaXZlZBgFIAMoCRIuCgljb25jZWFsZWQYBiADKAsyGy53b3VuZGxlZGdlci52MS5Db25jZWFsbWVudBIXCg9kaWNlX2NvbW1pdG1lbnQYByABKAwSEQoJZGljZV9zZWVkGAggASgJIokBCgVTZXR1cBIMCgRuYW1lGAEgASgJEh4KFnBsYXllcnNfbWF5X3R5cGVfZmFjZXMYAiABKAgSKgoIc2V0dGluZ3MYAyABKAsyGC53b3VuZGxlZGdlci52MS5TZXR0aW5ncxImCgZzaGFyZWQYBCABKAsyFi53b3VuZGxlZGdlci52MS5TaGFyZWQiWgoFQ2xvY2sSJgoDbm93GAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEikKBnRhcmdldBgCIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbiI2CgtDb25jZWFsbWVudBIUCgxjaGFyYWN0ZXJfaWQYASABKAkSEQoJZnJvemVuX2F0GAIgASgDIrQECg5DaGFyYWN0ZXJTdGF0ZRIMCgRuYW1lGAEgASgJEg0KBWdyb3VwGAIgASgJEhUKDWFza19mb3Jfcm9sbHMYAyABKAgSKgoIcHJlc2VuY2UYBCABKA4yGC53b3VuZGxlZGdlci52MS5QcmVzZW5jZRIWCg5wYXVzZWRfc2Vjb25kcxgFIAEoAxITCgthcmNoaXZlZF9hdBgGIAEoAxIqCghzY2hlZHVsZRgHIAEoCzIYLndvdW5kbGVkZ2VyLnYxLlNjaGVkdWxlEioKCGNvdW50ZXJzGAggASgLMhgud291bmRsZWRnZXIudjEuQ291bnRlcnMSNAoUc2hhcmVkX3doZW5fYXJjaGl2ZWQYCSABKAsyFi53b3VuZGxlZGdlci52MS5TaGFyZWQSMgoIc3Vydml2YWwYZSABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5TdGF0ZUgAEjIKCHJ1c3RwdW5rGGYgASgLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuU3RhdGVIABIoCgNyMTAYZyABKAsyGS53b3VuZGxlZGdlci5yMTAudjEuU3RhdGVIABI0CglibG9vZGJvd2wYaCABKAsyHy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuU3RhdGVIABI0Cglmb3VyY29sb3IYaSABKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuU3RhdGVIAEIJCgdydWxlc2V0IjEKCFNjaGVkdWxlEiUKBnRpbWVycxgBIAMoCzIVLndvdW5kbGVkZ2VyLnYxLlRpbWVyIoQBCgVUaW1lchIQCghjaGVja19pZBgBIAEoCRIMCgRraW5kGAIgASgJEhEKCWluanVyeV9pZBgDIAEoCRIOCgZkdWVfYXQYBCABKAMSJwoEbW9kZRgFIAEoDjIZLndvdW5kbGVkZ2VyLnYxLkNoZWNrTW9kZRIPCgd3YWl0aW5nGAYgASgIIjsKCENvdW50ZXJzEg0KBWZhY2VzGAEgASgDEhAKCGluanVyaWVzGAIgASgDEg4KBmNoZWNrcxgDIAEoAypRCghQcmVzZW5jZRIYChRQUkVTRU5DRV9VTlNQRUNJRklFRBAAEhQKEFBSRVNFTkNFX0lOX1BMQVkQARIVChFQUkVTRU5DRV9BUkNISVZFRBACKnIKCUNoZWNrTW9kZRIaChZDSEVDS19NT0RFX1VOU1BFQ0lGSUVEEAASEwoPQ0hFQ0tfTU9ERV9ST0xMEAESGAoUQ0hFQ0tfTU9ERV9BVVRPTUFUSUMQAhIaChZDSEVDS19NT0RFX0xBU1RfQ0hBTkNFEANiBnByb3RvMw",[Q,je,Oe,He,ze,Le]),xl=k(bt,0);var Mr=R("Cht3b3VuZGxlZGdlci92MS9ldmVudHMucHJvdG8SDndvdW5kbGVkZ2VyLnYxIqEMCgVFdmVudBIUCgxjaGFyYWN0ZXJfaWQYASABKAkSKAoFY2xvY2sYAiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SEAoIc2VxdWVuY2UYAyABKAUSIwoFcm9sbHMYBCADKAsyFC53b3VuZGxlZGdlci52MS5Sb2xsEhsKE290aGVyX2NoYXJhY3Rlcl9pZHMYBSADKAkSKgoIc2NoZWR1bGUYBiABKAsyGC53b3VuZGxlZGdlci52MS5TY2hlZHVsZRIqCghjb3VudGVycxgHIAEoCzIYLndvdW5kbGVkZ2VyLnYxLkNvdW50ZXJzEhAKCHNlbnRlbmNlGAggASgJEjkKD2NoYXJhY3Rlcl9hZGRlZBgUIAEoCzIeLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlckFkZGVkSAASOwoQY2hhcmFjdGVyX2VkaXRlZBgVIAEoCzIfLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlckVkaXRlZEgAEj8KEmNoYXJhY3Rlcl9hcmNoaXZlZBgWIAEoCzIhLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlckFyY2hpdmVkSAASPwoSY2hhcmFjdGVyX3JldHVybmVkGBcgASgLMiEud291bmRsZWRnZXIudjEuQ2hhcmFjdGVyUmV0dXJuZWRIABIxCgt0aW1lX3Bhc3NlZBgYIAEoCzIaLndvdW5kbGVkZ2VyLnYxLlRpbWVQYXNzZWRIABI1Cg1jaGVja193YWl0aW5nGBkgASgLMhwud291bmRsZWRnZXIudjEuQ2hlY2tXYWl0aW5nSAASLgoJY29ycmVjdGVkGBogASgLMhkud291bmRsZWRnZXIudjEuQ29ycmVjdGVkSAASOwoQc2V0dGluZ3NfYXBwbGllZBgbIAEoCzIfLndvdW5kbGVkZ2VyLnYxLlNldHRpbmdzQXBwbGllZEgAEj8KEmNoYXJhY3Rlcl9yZXN0b3JlZBgcIAEoCzIhLndvdW5kbGVkZ2VyLnYxLkNoYXJhY3RlclJlc3RvcmVkSAASOwoQY2FtcGFpZ25fY3JlYXRlZBgoIAEoCzIfLndvdW5kbGVkZ2VyLnYxLkNhbXBhaWduQ3JlYXRlZEgAEjkKD2NhbXBhaWduX2VkaXRlZBgpIAEoCzIeLndvdW5kbGVkZ2VyLnYxLkNhbXBhaWduRWRpdGVkSAASMQoLY2xvY2tfbW92ZWQYKiABKAsyGi53b3VuZGxlZGdlci52MS5DbG9ja01vdmVkSAASLQoGc2hhcmVkGCsgASgLMhsud291bmRsZWRnZXIudjEuU2hhcmVkRXZlbnRIABI5Cg9jb21tYW5kX3NraXBwZWQYLCABKAsyHi53b3VuZGxlZGdlci52MS5Db21tYW5kU2tpcHBlZEgAEigKBnVuZG9uZRgtIAEoCzIWLndvdW5kbGVkZ2VyLnYxLlVuZG9uZUgAEjAKCWNvbmNlYWxlZBguIAEoCzIbLndvdW5kbGVkZ2VyLnYxLkNvbmNlYWxtZW50SAASLAoIcmV2ZWFsZWQYLyABKAsyGC53b3VuZGxlZGdlci52MS5SZXZlYWxlZEgAEjUKDWRpY2VfcmV2ZWFsZWQYMCABKAsyHC53b3VuZGxlZGdlci52MS5EaWNlUmV2ZWFsZWRIABIsCghpbXBvcnRlZBgxIAEoCzIYLndvdW5kbGVkZ2VyLnYxLkltcG9ydGVkSAASMgoIc3Vydml2YWwYZSABKAsyHi53b3VuZGxlZGdlci5zdXJ2aXZhbC52MS5FdmVudEgAEjIKCHJ1c3RwdW5rGGYgASgLMh4ud291bmRsZWRnZXIucnVzdHB1bmsudjEuRXZlbnRIABIoCgNyMTAYZyABKAsyGS53b3VuZGxlZGdlci5yMTAudjEuRXZlbnRIABI0CglibG9vZGJvd2wYaCABKAsyHy53b3VuZGxlZGdlci5ibG9vZGJvd2wudjEuRXZlbnRIABI0Cglmb3VyY29sb3IYaSABKAsyHy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuRXZlbnRIAEIGCgRmYWN0IkQKDkNoYXJhY3RlckFkZGVkEgwKBG5hbWUYASABKAkSDQoFZ3JvdXAYAiABKAkSFQoNYXNrX2Zvcl9yb2xscxgDIAEoCCJ5Cg9DaGFyYWN0ZXJFZGl0ZWQSEQoEbmFtZRgBIAEoCUgAiAEBEhIKBWdyb3VwGAIgASgJSAGIAQESGgoNYXNrX2Zvcl9yb2xscxgDIAEoCEgCiAEBQgcKBV9uYW1lQggKBl9ncm91cEIQCg5fYXNrX2Zvcl9yb2xscyJQChFDaGFyYWN0ZXJBcmNoaXZlZBITCgthcmNoaXZlZF9hdBgBIAEoAxImCgZzaGFyZWQYAiABKAsyFi53b3VuZGxlZGdlci52MS5TaGFyZWQiKwoRQ2hhcmFjdGVyUmV0dXJuZWQSFgoOcGF1c2VkX3NlY29uZHMYASABKAMiNQoKVGltZVBhc3NlZBInCgRzcGFuGAEgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uIi4KDENoZWNrV2FpdGluZxIQCghjaGVja19pZBgBIAEoCRIMCgRraW5kGAIgASgJIhsKCUNvcnJlY3RlZBIOCgZyZWFzb24YASABKAkiEQoPU2V0dGluZ3NBcHBsaWVkIkIKEUNoYXJhY3RlclJlc3RvcmVkEi0KBXN0YXRlGAEgASgLMh4ud291bmRsZWRnZXIudjEuQ2hhcmFjdGVyU3RhdGUiYwoPQ2FtcGFpZ25DcmVhdGVkEiQKBXNldHVwGAEgASgLMhUud291bmRsZWRnZXIudjEuU2V0dXASFwoPZGljZV9jb21taXRtZW50GAIgASgMEhEKCWRpY2Vfc2VlZBgDIAEoCSKYAQoOQ2FtcGFpZ25FZGl0ZWQSEQoEbmFtZRgBIAEoCUgAiAEBEiMKFnBsYXllcnNfbWF5X3R5cGVfZmFjZXMYAiABKAhIAYgBARIqCghzZXR0aW5ncxgDIAEoCzIYLndvdW5kbGVkZ2VyLnYxLlNldHRpbmdzQgcKBV9uYW1lQhkKF19wbGF5ZXJzX21heV90eXBlX2ZhY2VzIoQBCgpDbG9ja01vdmVkEicKBHNwYW4YASABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SKQoGdGFyZ2V0GAIgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEiIKBHN0b3AYAyABKAsyFC53b3VuZGxlZGdlci52MS5TdG9wIkkKBFN0b3ASKgoGcmVhc29uGAEgASgOMhoud291bmRsZWRnZXIudjEuU3RvcFJlYXNvbhIVCg1jaGFyYWN0ZXJfaWRzGAIgAygJIvoBCgtTaGFyZWRFdmVudBI4CghydXN0cHVuaxhmIAEoCzIkLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNoYXJlZEV2ZW50SAASLgoDcjEwGGcgASgLMh8ud291bmRsZWRnZXIucjEwLnYxLlNoYXJlZEV2ZW50SAASOgoJYmxvb2Rib3dsGGggASgLMiUud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNoYXJlZEV2ZW50SAASOgoJZm91cmNvbG9yGGkgASgLMiUud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNoYXJlZEV2ZW50SABCCQoHcnVsZXNldCIvCg5Db21tYW5kU2tpcHBlZBINCgVpbmRleBgBIAEoBRIOCgZyZWFzb24YAiABKAkihgEKBlVuZG9uZRIQCghwb3NpdGlvbhgBIAEoAxIOCgZ1bmRvbmUYAiADKAMSDgoGcmVkb25lGAMgAygDEiQKBXNldHVwGAQgASgLMhUud291bmRsZWRnZXIudjEuU2V0dXASJAoFY2xvY2sYBSABKAsyFS53b3VuZGxlZGdlci52MS5DbG9jayIgCghSZXZlYWxlZBIUCgxjaGFyYWN0ZXJfaWQYASABKAkiNwoMRGljZVJldmVhbGVkEg4KBnNlY3JldBgBIAEoDBIXCg9kaWNlX2NvbW1pdG1lbnQYAiABKAwiIwoISW1wb3J0ZWQSFwoPZGljZV9jb21taXRtZW50GAEgASgMKoIBCgpTdG9wUmVhc29uEhsKF1NUT1BfUkVBU09OX1VOU1BFQ0lGSUVEEAASHgoaU1RPUF9SRUFTT05fQ0hFQ0tTX1dBSVRJTkcQARIbChdTVE9QX1JFQVNPTl9MQVNUX0NIQU5DRRACEhoKFlNUT1BfUkVBU09OX1JFUExZX0ZVTEwQA2IGcHJvdG8z",[Q,je,Oe,He,ze,Le,ft,bt]);var Wr=R("Cht3b3VuZGxlZGdlci92MS9sZWRnZXIucHJvdG8SDndvdW5kbGVkZ2VyLnYxIqgDCgtTdG9yZWRFbnRyeRIQCghwb3NpdGlvbhgBIAEoAxIVCg1wcmV2aW91c19oYXNoGAIgASgMEgwKBHNhbHQYAyABKAwSLwoLcmVjb3JkZWRfYXQYBCABKAsyGi5nb29nbGUucHJvdG9idWYuVGltZXN0YW1wEiQKBWFjdG9yGAUgASgLMhUud291bmRsZWRnZXIudjEuQWN0b3ISEgoKcmVxdWVzdF9pZBgGIAEoCRIMCgRub3RlGAcgASgJEigKB2NvbW1hbmQYCCABKAsyFy53b3VuZGxlZGdlci52MS5Db21tYW5kEhUKDXJ1bGVzX3ZlcnNpb24YCSABKAUSKAoFY2xvY2sYCiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SJQoGZXZlbnRzGAsgAygLMhUud291bmRsZWRnZXIudjEuRXZlbnQSIwoFcGFydHMYDCADKAsyFC53b3VuZGxlZGdlci52MS5QYXJ0EhQKDHJlYWRzX3NoYXJlZBgNIAEoCBIcChR1bmRlcmxpZXNfbGF0ZXJfcGxheRgOIAEoCCKfAQoEUGFydBIUCgxjaGFyYWN0ZXJfaWQYASABKAkSDAoEbmFtZRgCIAEoCRIPCgd2ZXJzaW9uGAMgASgDEhMKC2V2ZW50X2NvdW50GAQgASgFEg8KB2NoYW5nZWQYBSABKAgSLwoIcHJlc2VuY2UYBiABKA4yGC53b3VuZGxlZGdlci52MS5QcmVzZW5jZUgAiAEBQgsKCV9wcmVzZW5jZSJLCgVBY3RvchIiCgRyb2xlGAEgASgOMhQud291bmRsZWRnZXIudjEuUm9sZRIQCgh0b2tlbl9pZBgCIAEoCRIMCgRuYW1lGAMgASgJKl4KBFJvbGUSFAoQUk9MRV9VTlNQRUNJRklFRBAAEhIKDlJPTEVfU1BFQ1RBVE9SEAESDwoLUk9MRV9QTEFZRVIQAhILCgdST0xFX0dNEAMSDgoKUk9MRV9BRE1JThAEYgZwcm90bzM",[Q,Kt,ne,Mr,bt]);var At=(s=>(s[s.UNSPECIFIED=0]="UNSPECIFIED",s[s.SPECTATOR=1]="SPECTATOR",s[s.PLAYER=2]="PLAYER",s[s.GM=3]="GM",s[s.ADMIN=4]="ADMIN",s))(At||{});var Rl=R("CiN3b3VuZGxlZGdlci92MS9hY2Nlc3Nfc2VydmljZS5wcm90bxIOd291bmRsZWRnZXIudjEipwEKBVRva2VuEhAKCHRva2VuX2lkGAEgASgJEhMKC2NhbXBhaWduX2lkGAIgASgJEgwKBG5hbWUYAyABKAkSIgoEcm9sZRgEIAEoDjIULndvdW5kbGVkZ2VyLnYxLlJvbGUSFQoNY2hhcmFjdGVyX2lkcxgFIAMoCRIuCgpjcmVhdGVkX2F0GAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLlRpbWVzdGFtcCKWAQoSQ3JlYXRlVG9rZW5SZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESFAoEbmFtZRgCIAEoCUIGwvMYAjABEioKBHJvbGUYAyABKA4yFC53b3VuZGxlZGdlci52MS5Sb2xlQgbC8xgCMAESHgoNY2hhcmFjdGVyX2lkcxgEIAMoCUIHwvMYAxiAASI3ChNDcmVhdGVUb2tlblJlc3BvbnNlEhAKCHRva2VuX2lkGAEgASgJEg4KBnNlY3JldBgCIAEoCSJjChFMaXN0VG9rZW5zUmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEhEKCXBhZ2Vfc2l6ZRgKIAEoBRIbCgpwYWdlX3Rva2VuGAsgASgJQgfC8xgDGJADIlQKEkxpc3RUb2tlbnNSZXNwb25zZRIlCgZ0b2tlbnMYASADKAsyFS53b3VuZGxlZGdlci52MS5Ub2tlbhIXCg9uZXh0X3BhZ2VfdG9rZW4YAiABKAkiTgoSUmV2b2tlVG9rZW5SZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESGAoIdG9rZW5faWQYAiABKAlCBsLzGAIwASIVChNSZXZva2VUb2tlblJlc3BvbnNlIhIKEEdldENhbGxlclJlcXVlc3QiOQoRR2V0Q2FsbGVyUmVzcG9uc2USJAoFdG9rZW4YASABKAsyFS53b3VuZGxlZGdlci52MS5Ub2tlbjLmAgoNQWNjZXNzU2VydmljZRJWCgtDcmVhdGVUb2tlbhIiLndvdW5kbGVkZ2VyLnYxLkNyZWF0ZVRva2VuUmVxdWVzdBojLndvdW5kbGVkZ2VyLnYxLkNyZWF0ZVRva2VuUmVzcG9uc2USUwoKTGlzdFRva2VucxIhLndvdW5kbGVkZ2VyLnYxLkxpc3RUb2tlbnNSZXF1ZXN0GiIud291bmRsZWRnZXIudjEuTGlzdFRva2Vuc1Jlc3BvbnNlElYKC1Jldm9rZVRva2VuEiIud291bmRsZWRnZXIudjEuUmV2b2tlVG9rZW5SZXF1ZXN0GiMud291bmRsZWRnZXIudjEuUmV2b2tlVG9rZW5SZXNwb25zZRJQCglHZXRDYWxsZXISIC53b3VuZGxlZGdlci52MS5HZXRDYWxsZXJSZXF1ZXN0GiEud291bmRsZWRnZXIudjEuR2V0Q2FsbGVyUmVzcG9uc2ViBnByb3RvMw",[Kt,T,Wr]);var Gl=k(Rl,1);var kn=xe(Rl,0);var Ae=R("Chp3b3VuZGxlZGdlci92MS92aWV3cy5wcm90bxIOd291bmRsZWRnZXIudjEijgIKBlVwZGF0ZRIQCghwb3NpdGlvbhgBIAEoAxIMCgRoYXNoGAIgASgJEiQKBWVudHJ5GAMgASgLMhUud291bmRsZWRnZXIudjEuRW50cnkSKgoIY2FtcGFpZ24YBCABKAsyGC53b3VuZGxlZGdlci52MS5DYW1wYWlnbhIlCgZzaGVldHMYBSADKAsyFS53b3VuZGxlZGdlci52MS5TaGVldBIaChJsZWZ0X2NoYXJhY3Rlcl9pZHMYBiADKAkSIgoEc3RvcBgHIAEoCzIULndvdW5kbGVkZ2VyLnYxLlN0b3ASFgoOcmVyZWFkX2hpc3RvcnkYCCABKAgSEwoLbW9yZV9zaGVldHMYCSABKAgihQMKCENhbXBhaWduEhMKC2NhbXBhaWduX2lkGAEgASgJEgwKBG5hbWUYAiABKAkSDwoHcnVsZXNldBgDIAEoCRIQCghwb3NpdGlvbhgEIAEoAxIMCgRoYXNoGAUgASgJEigKBWNsb2NrGAYgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEikKBnRhcmdldBgHIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIqCghzZXR0aW5ncxgIIAEoCzIYLndvdW5kbGVkZ2VyLnYxLlNldHRpbmdzEiYKBnNoYXJlZBgJIAEoCzIWLndvdW5kbGVkZ2VyLnYxLlNoYXJlZBIPCgdzdW1tYXJ5GAogASgJEh4KFnBsYXllcnNfbWF5X3R5cGVfZmFjZXMYCyABKAgSFwoPZGljZV9jb21taXRtZW50GAwgASgJEhEKCWRpY2Vfc2VlZBgNIAEoCRIfChdjb25jZWFsZWRfY2hhcmFjdGVyX2lkcxgOIAMoCSLUAgoFRW50cnkSEAoIcG9zaXRpb24YASABKAMSDAoEaGFzaBgCIAEoCRIvCgtyZWNvcmRlZF9hdBgDIAEoCzIaLmdvb2dsZS5wcm90b2J1Zi5UaW1lc3RhbXASJAoFYWN0b3IYBCABKAsyFS53b3VuZGxlZGdlci52MS5BY3RvchISCgpyZXF1ZXN0X2lkGAUgASgJEgwKBG5vdGUYBiABKAkSKAoHY29tbWFuZBgHIAEoCzIXLndvdW5kbGVkZ2VyLnYxLkNvbW1hbmQSFQoNcnVsZXNfdmVyc2lvbhgIIAEoBRIoCgVjbG9jaxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIlCgZldmVudHMYCiADKAsyFS53b3VuZGxlZGdlci52MS5FdmVudBIOCgZ1bmRvbmUYCyABKAgSEAoIcmVkYWN0ZWQYDCABKAgiigUKBVNoZWV0EhQKDGNoYXJhY3Rlcl9pZBgBIAEoCRIMCgRuYW1lGAIgASgJEg0KBWdyb3VwGAMgASgJEiYKBnN0YXR1cxgEIAEoDjIWLndvdW5kbGVkZ2VyLnYxLlN0YXR1cxIPCgdzdW1tYXJ5GAUgASgJEigKCGluanVyaWVzGAYgAygLMhYud291bmRsZWRnZXIudjEuSW5qdXJ5EhIKCmNvbmRpdGlvbnMYByADKAkSKwoJbW9kaWZpZXJzGAggAygLMhgud291bmRsZWRnZXIudjEuTW9kaWZpZXISJQoGY2hlY2tzGAkgAygLMhUud291bmRsZWRnZXIudjEuQ2hlY2sSJwoHYWN0aW9ucxgKIAMoCzIWLndvdW5kbGVkZ2VyLnYxLkFjdGlvbhIoCgdwcm9maWxlGAsgASgLMhcud291bmRsZWRnZXIudjEuUHJvZmlsZRIVCg1hc2tfZm9yX3JvbGxzGAwgASgIEhAKCGFyY2hpdmVkGA0gASgIEjIKCHN1cnZpdmFsGGUgASgLMh4ud291bmRsZWRnZXIuc3Vydml2YWwudjEuU2hlZXRIABIyCghydXN0cHVuaxhmIAEoCzIeLndvdW5kbGVkZ2VyLnJ1c3RwdW5rLnYxLlNoZWV0SAASKAoDcjEwGGcgASgLMhkud291bmRsZWRnZXIucjEwLnYxLlNoZWV0SAASNAoJYmxvb2Rib3dsGGggASgLMh8ud291bmRsZWRnZXIuYmxvb2Rib3dsLnYxLlNoZWV0SAASNAoJZm91cmNvbG9yGGkgASgLMh8ud291bmRsZWRnZXIuZm91cmNvbG9yLnYxLlNoZWV0SABCCQoHcnVsZXNldCKmAgoHUHJvZmlsZRI2CghzdXJ2aXZhbBhlIAEoCzIiLndvdW5kbGVkZ2VyLnN1cnZpdmFsLnYxLkNoYXJhY3RlckgAEjYKCHJ1c3RwdW5rGGYgASgLMiIud291bmRsZWRnZXIucnVzdHB1bmsudjEuQ2hhcmFjdGVySAASLAoDcjEwGGcgASgLMh0ud291bmRsZWRnZXIucjEwLnYxLkNoYXJhY3RlckgAEjgKCWJsb29kYm93bBhoIAEoCzIjLndvdW5kbGVkZ2VyLmJsb29kYm93bC52MS5DaGFyYWN0ZXJIABI4Cglmb3VyY29sb3IYaSABKAsyIy53b3VuZGxlZGdlci5mb3VyY29sb3IudjEuQ2hhcmFjdGVySABCCQoHcnVsZXNldCJ/CgZJbmp1cnkSEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkSEAoIbG9jYXRpb24YAyABKAkSDQoFbGV2ZWwYBCABKAUSDwoHdHJlYXRlZBgFIAEoCBIPCgdlZmZlY3RzGAYgAygJEhEKCWluZmVjdGlvbhgHIAEoCCKiAQoFQ2hlY2sSEAoIY2hlY2tfaWQYASABKAkSDwoHcHVycG9zZRgCIAEoCRIRCglpbmp1cnlfaWQYAyABKAkSKQoGZHVlX2F0GAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEg8KB3dhaXRpbmcYBSABKAgSJwoEbW9kZRgGIAEoDjIZLndvdW5kbGVkZ2VyLnYxLkNoZWNrTW9kZSJBCgZBY3Rpb24SDQoFbGFiZWwYASABKAkSKAoHY29tbWFuZBgCIAEoCzIXLndvdW5kbGVkZ2VyLnYxLkNvbW1hbmQqkgEKBlN0YXR1cxIWChJTVEFUVVNfVU5TUEVDSUZJRUQQABIRCg1TVEFUVVNfVU5IVVJUEAESDwoLU1RBVFVTX0hVUlQQAhIYChRTVEFUVVNfSU5DQVBBQ0lUQVRFRBADEhAKDFNUQVRVU19EWUlORxAEEg8KC1NUQVRVU19HT05FEAUSDwoLU1RBVFVTX0RFQUQQBmIGcHJvdG8z",[Q,Kt,je,Oe,He,ze,Le,ne,ft,Mr,Wr,bt]);var Yr=k(Ae,4);var Cl=R("CiJ3b3VuZGxlZGdlci92MS9hdWRpdF9zZXJ2aWNlLnByb3RvEg53b3VuZGxlZGdlci52MSI1ChVFeHBvcnRDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAEifgoWRXhwb3J0Q2FtcGFpZ25SZXNwb25zZRINCgVjaHVuaxgBIAEoDBIUCgxlbnRyaWVzX2RvbmUYAiABKAMSDwoHZW50cmllcxgDIAEoAxIuCgdzdW1tYXJ5GAQgASgLMh0ud291bmRsZWRnZXIudjEuRXhwb3J0U3VtbWFyeSJhCg1FeHBvcnRTdW1tYXJ5EhAKCHBvc2l0aW9uGAEgASgDEgwKBGhhc2gYAiABKAkSFgoOdW5wcm92ZWRfcm9sbHMYAyABKAMSGAoQcmV2ZWFsYWJsZV9yb2xscxgEIAEoAyJEChVJbXBvcnRDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESDQoFY2h1bmsYAiABKAwieAoWSW1wb3J0Q2FtcGFpZ25SZXNwb25zZRIqCghjYW1wYWlnbhgBIAEoCzIYLndvdW5kbGVkZ2VyLnYxLkNhbXBhaWduEjIKDHZlcmlmaWNhdGlvbhgCIAEoCzIcLndvdW5kbGVkZ2VyLnYxLlZlcmlmaWNhdGlvbiJKChVWZXJpZnlDYW1wYWlnblJlcXVlc3QSHAoLY2FtcGFpZ25faWQYASABKAlCB8LzGAMYgAESEwoLZXhwZWN0X2hlYWQYAiABKAkiwQIKDFZlcmlmaWNhdGlvbhIoCgd2ZXJkaWN0GAEgASgOMhcud291bmRsZWRnZXIudjEuVmVyZGljdBITCgtjYW1wYWlnbl9pZBgCIAEoCRIQCghwb3NpdGlvbhgDIAEoAxIMCgRoYXNoGAQgASgJEg4KBmV2ZW50cxgFIAEoAxIpCgVyb2xscxgGIAEoCzIaLndvdW5kbGVkZ2VyLnYxLlJvbGxDb3VudHMSKAoHZmFpbHVyZRgHIAEoCzIXLndvdW5kbGVkZ2VyLnYxLkZpbmRpbmcSGgoSdW52ZXJpZmllZF9lbnRyaWVzGAggASgDEjEKEGZpcnN0X3VudmVyaWZpZWQYCSABKAsyFy53b3VuZGxlZGdlci52MS5GaW5kaW5nEh4KFmV4cGVjdGVkX2hlYWRfcG9zaXRpb24YCiABKAMiKwoHRmluZGluZxIQCghwb3NpdGlvbhgBIAEoAxIOCgZyZWFzb24YAiABKAkiYQoKUm9sbENvdW50cxIOCgZwcm92ZWQYASABKAMSEgoKdW5yZXZlYWxlZBgCIAEoAxIOCgZzZWVkZWQYAyABKAMSDQoFdHlwZWQYBCABKAMSEAoIZGVjbGFyZWQYBSABKAMqZAoHVmVyZGljdBIXChNWRVJESUNUX1VOU1BFQ0lGSUVEEAASFAoQVkVSRElDVF9WRVJJRklFRBABEhYKElZFUkRJQ1RfVU5WRVJJRklFRBACEhIKDlZFUkRJQ1RfRkFJTEVEEAMy9AIKDEF1ZGl0U2VydmljZRJhCg5FeHBvcnRDYW1wYWlnbhIlLndvdW5kbGVkZ2VyLnYxLkV4cG9ydENhbXBhaWduUmVxdWVzdBomLndvdW5kbGVkZ2VyLnYxLkV4cG9ydENhbXBhaWduUmVzcG9uc2UwARJhCg5JbXBvcnRDYW1wYWlnbhIlLndvdW5kbGVkZ2VyLnYxLkltcG9ydENhbXBhaWduUmVxdWVzdBomLndvdW5kbGVkZ2VyLnYxLkltcG9ydENhbXBhaWduUmVzcG9uc2UoARJVCg5WZXJpZnlDYW1wYWlnbhIlLndvdW5kbGVkZ2VyLnYxLlZlcmlmeUNhbXBhaWduUmVxdWVzdBocLndvdW5kbGVkZ2VyLnYxLlZlcmlmaWNhdGlvbhJHCgpSZXZlYWxEaWNlEiEud291bmRsZWRnZXIudjEuUmV2ZWFsRGljZVJlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGViBnByb3RvMw",[T,ne,Ae]);var Gs=k(Cl,3);var Fr=xe(Cl,0);var vm=R("CiV3b3VuZGxlZGdlci92MS9jYW1wYWlnbl9zZXJ2aWNlLnByb3RvEg53b3VuZGxlZGdlci52MSKyAQoVRGVsZXRlQ2FtcGFpZ25SZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESGwoKcmVxdWVzdF9pZBgCIAEoCUIHwvMYAxiAARItChFleHBlY3RlZF9wb3NpdGlvbhgDIAEoA0INwvMYCRD/////////D0gAiAEBEhcKBG5vdGUYBCABKAlCCcLzGAUY0A8oAUIUChJfZXhwZWN0ZWRfcG9zaXRpb24iGAoWRGVsZXRlQ2FtcGFpZ25SZXNwb25zZTKJBAoPQ2FtcGFpZ25TZXJ2aWNlEk8KDkNyZWF0ZUNhbXBhaWduEiUud291bmRsZWRnZXIudjEuQ3JlYXRlQ2FtcGFpZ25SZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEk8KDlVwZGF0ZUNhbXBhaWduEiUud291bmRsZWRnZXIudjEuVXBkYXRlQ2FtcGFpZ25SZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEl8KDkRlbGV0ZUNhbXBhaWduEiUud291bmRsZWRnZXIudjEuRGVsZXRlQ2FtcGFpZ25SZXF1ZXN0GiYud291bmRsZWRnZXIudjEuRGVsZXRlQ2FtcGFpZ25SZXNwb25zZRJLCgxBZGRDaGFyYWN0ZXISIy53b3VuZGxlZGdlci52MS5BZGRDaGFyYWN0ZXJSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlElEKD1VwZGF0ZUNoYXJhY3RlchImLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZUNoYXJhY3RlclJlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGUSUwoQQXJjaGl2ZUNoYXJhY3RlchInLndvdW5kbGVkZ2VyLnYxLkFyY2hpdmVDaGFyYWN0ZXJSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlYgZwcm90bzM",[T,ne,Ae]);var Lr=xe(vm,0);var Im=R("CiF3b3VuZGxlZGdlci92MS9wbGF5X3NlcnZpY2UucHJvdG8SDndvdW5kbGVkZ2VyLnYxMqUFCgtQbGF5U2VydmljZRJFCglSZWNvcmRIaXQSIC53b3VuZGxlZGdlci52MS5SZWNvcmRIaXRSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEkcKClJlY29yZFJvbGwSIS53b3VuZGxlZGdlci52MS5SZWNvcmRSb2xsUmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI9CgVUcmVhdBIcLndvdW5kbGVkZ2VyLnYxLlRyZWF0UmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRJJCgtBZHZhbmNlVGltZRIiLndvdW5kbGVkZ2VyLnYxLkFkdmFuY2VUaW1lUmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI5CgNBY3QSGi53b3VuZGxlZGdlci52MS5BY3RSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEkEKB0NvcnJlY3QSHi53b3VuZGxlZGdlci52MS5Db3JyZWN0UmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI9CgVCYXRjaBIcLndvdW5kbGVkZ2VyLnYxLkJhdGNoUmVxdWVzdBoWLndvdW5kbGVkZ2VyLnYxLlVwZGF0ZRI7CgRVbmRvEhsud291bmRsZWRnZXIudjEuVW5kb1JlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGUSQQoHQ29uY2VhbBIeLndvdW5kbGVkZ2VyLnYxLkNvbmNlYWxSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlEj8KBlJldmVhbBIdLndvdW5kbGVkZ2VyLnYxLlJldmVhbFJlcXVlc3QaFi53b3VuZGxlZGdlci52MS5VcGRhdGViBnByb3RvMw",[ne,Ae]),Zl=xe(Im,0);var wl=R("Ch13b3VuZGxlZGdlci92MS9mb3JlY2FzdC5wcm90bxIOd291bmRsZWRnZXIudjEimQEKD0ZvcmVjYXN0UmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEiMKDWNoYXJhY3Rlcl9pZHMYAiADKAlCDMLzGAgYgAEg0A84ARIvCgRwbGFuGAMgAygLMhcud291bmRsZWRnZXIudjEuQ29tbWFuZEIIwvMYBCAyMAESEAoIdGhvcm91Z2gYBCABKAgi3QEKEEZvcmVjYXN0UmVzcG9uc2USNAoJZm9yZWNhc3RzGAEgAygLMiEud291bmRsZWRnZXIudjEuQ2hhcmFjdGVyRm9yZWNhc3QSEAoIcG9zaXRpb24YAiABKAMSKAoFY2xvY2sYAyABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SLAoJZW5kX2Nsb2NrGAQgASgLMhkuZ29vZ2xlLnByb3RvYnVmLkR1cmF0aW9uEikKBXNraXBzGAUgAygLMhoud291bmRsZWRnZXIudjEuU2tpcENoYW5jZSKVAgoRQ2hhcmFjdGVyRm9yZWNhc3QSFAoMY2hhcmFjdGVyX2lkGAEgASgJEgwKBG5hbWUYAiABKAkSDQoFZXhhY3QYAyABKAgSDwoHc2FtcGxlcxgEIAEoBRIOCgZtYXJnaW4YBSABKAESLgoIc3RhdHVzZXMYBiADKAsyHC53b3VuZGxlZGdlci52MS5TdGF0dXNDaGFuY2USMAoIaW5qdXJpZXMYByADKAsyHi53b3VuZGxlZGdlci52MS5Jbmp1cnlGb3JlY2FzdBIdChVpbmZlY3Rpb25fcHJvYmFiaWxpdHkYCCABKAESKwoGZGVhdGhzGAkgAygLMhsud291bmRsZWRnZXIudjEuRGVhdGhDaGFuY2UiSwoMU3RhdHVzQ2hhbmNlEiYKBnN0YXR1cxgBIAEoDjIWLndvdW5kbGVkZ2VyLnYxLlN0YXR1cxITCgtwcm9iYWJpbGl0eRgCIAEoASKiAQoOSW5qdXJ5Rm9yZWNhc3QSEQoJaW5qdXJ5X2lkGAEgASgJEgwKBG5hbWUYAiABKAkSEAoIbG9jYXRpb24YAyABKAkSEwoLcHJvYmFiaWxpdHkYBCABKAESKwoGbGV2ZWxzGAUgAygLMhsud291bmRsZWRnZXIudjEuTGV2ZWxDaGFuY2USGwoTdHJlYXRlZF9wcm9iYWJpbGl0eRgGIAEoASIxCgtMZXZlbENoYW5jZRINCgVsZXZlbBgBIAEoBRITCgtwcm9iYWJpbGl0eRgCIAEoASJaCgtEZWF0aENoYW5jZRIoCgVjbG9jaxgBIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbhIMCgRzdGVwGAIgASgFEhMKC3Byb2JhYmlsaXR5GAMgASgBIj8KClNraXBDaGFuY2USDAoEc3RlcBgBIAEoBRITCgtwcm9iYWJpbGl0eRgCIAEoARIOCgZyZWFzb24YAyABKAliBnByb3RvMw",[Q,T,ne,Ae]);var Cs=R("Ch13b3VuZGxlZGdlci92MS9ydWxlc2V0cy5wcm90bxIOd291bmRsZWRnZXIudjEi5gMKB1J1bGVzZXQSDAoEbmFtZRgBIAEoCRINCgV0aXRsZRgCIAEoCRIOCgZjcmVkaXQYAyABKAkSFQoNdGltZV9tb3Zlc19ieRgEIAEoCRIVCg1ydW5zX29uX2Nsb2NrGAUgASgIEg8KB3ZlcnNpb24YBiABKAUSKwoIc2V0dGluZ3MYByADKAsyGS53b3VuZGxlZGdlci52MS5Gb3JtRmllbGQSLAoJY2hhcmFjdGVyGAggAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEiYKA2hpdBgJIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBInCgRyb2xsGAogAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEiwKCXRyZWF0bWVudBgLIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBIoCgVzdGVwcxgMIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBIoCgVtb3ZlcxgNIAMoCzIZLndvdW5kbGVkZ2VyLnYxLkZvcm1GaWVsZBItCgpjb3JyZWN0aW9uGA4gAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEhIKCnJvbGxzX2RpY2UYDyABKAgiyAIKCUZvcm1GaWVsZBIMCgRuYW1lGAEgASgJEg0KBWxhYmVsGAIgASgJEgwKBGhlbHAYAyABKAkSJwoEa2luZBgEIAEoDjIZLndvdW5kbGVkZ2VyLnYxLkZpZWxkS2luZBIQCghyZXBlYXRlZBgFIAEoCBIQCghyZXF1aXJlZBgGIAEoCBINCgVvbmVvZhgHIAEoCRILCgNtaW4YCCABKAMSCwoDbWF4GAkgASgDEicKB2Nob2ljZXMYCiADKAsyFi53b3VuZGxlZGdlci52MS5DaG9pY2USKQoGZmllbGRzGAsgAygLMhkud291bmRsZWRnZXIudjEuRm9ybUZpZWxkEg8KB2dtX29ubHkYDCABKAgSDQoFdGFibGUYDSABKAgSEwoLYWRkaW5nX29ubHkYDiABKAgSEQoJdGhyZWVfd2F5GA8gASgIIjMKBkNob2ljZRIMCgRuYW1lGAEgASgJEg0KBWxhYmVsGAIgASgJEgwKBGhlbHAYAyABKAkq9QEKCUZpZWxkS2luZBIaChZGSUVMRF9LSU5EX1VOU1BFQ0lGSUVEEAASEwoPRklFTERfS0lORF9URVhUEAESFQoRRklFTERfS0lORF9OVU1CRVIQAhITCg9GSUVMRF9LSU5EX0ZMQUcQAxIVChFGSUVMRF9LSU5EX0NIT0lDRRAEEhcKE0ZJRUxEX0tJTkRfRFVSQVRJT04QBRIUChBGSUVMRF9LSU5EX0dST1VQEAYSGAoURklFTERfS0lORF9DSEFSQUNURVIQBxIUChBGSUVMRF9LSU5EX0FDVE9SEAgSFQoRRklFTERfS0lORF9JTkpVUlkQCWIGcHJvdG8z");var Vl=k(Cs,1);var de=(u=>(u[u.UNSPECIFIED=0]="UNSPECIFIED",u[u.TEXT=1]="TEXT",u[u.NUMBER=2]="NUMBER",u[u.FLAG=3]="FLAG",u[u.CHOICE=4]="CHOICE",u[u.DURATION=5]="DURATION",u[u.GROUP=6]="GROUP",u[u.CHARACTER=7]="CHARACTER",u[u.ACTOR=8]="ACTOR",u[u.INJURY=9]="INJURY",u))(de||{});var xm=R("CiJ3b3VuZGxlZGdlci92MS9xdWVyeV9zZXJ2aWNlLnByb3RvEg53b3VuZGxlZGdlci52MSIVChNMaXN0UnVsZXNldHNSZXF1ZXN0IkEKFExpc3RSdWxlc2V0c1Jlc3BvbnNlEikKCHJ1bGVzZXRzGAEgAygLMhcud291bmRsZWRnZXIudjEuUnVsZXNldCJGChRMaXN0Q2FtcGFpZ25zUmVxdWVzdBIRCglwYWdlX3NpemUYCiABKAUSGwoKcGFnZV90b2tlbhgLIAEoCUIHwvMYAxiQAyJdChVMaXN0Q2FtcGFpZ25zUmVzcG9uc2USKwoJY2FtcGFpZ25zGAEgAygLMhgud291bmRsZWRnZXIudjEuQ2FtcGFpZ24SFwoPbmV4dF9wYWdlX3Rva2VuGAIgASgJIpoBChJHZXRDYW1wYWlnblJlcXVlc3QSHgoLY2FtcGFpZ25faWQYASABKAlCCcLzGAUYgAEwARIpCg5hc19vZl9wb3NpdGlvbhgIIAEoA0IPwvMYCwgBEP////////8PSAASMAoLYXNfb2ZfY2xvY2sYCSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb25IAEIHCgVhc19vZiJBChNHZXRDYW1wYWlnblJlc3BvbnNlEioKCGNhbXBhaWduGAEgASgLMhgud291bmRsZWRnZXIudjEuQ2FtcGFpZ24iuAEKD0dldFNoZWV0UmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEh8KDGNoYXJhY3Rlcl9pZBgCIAEoCUIJwvMYBRiAATABEikKDmFzX29mX3Bvc2l0aW9uGAggASgDQg/C8xgLCAEQ/////////w9IABIwCgthc19vZl9jbG9jaxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkgAQgcKBWFzX29mIkoKEEdldFNoZWV0UmVzcG9uc2USJAoFc2hlZXQYASABKAsyFS53b3VuZGxlZGdlci52MS5TaGVldBIQCghwb3NpdGlvbhgCIAEoAyLyAQoRTGlzdFNoZWV0c1JlcXVlc3QSHgoLY2FtcGFpZ25faWQYASABKAlCCcLzGAUYgAEwARINCgVncm91cBgCIAEoCRIYChBpbmNsdWRlX2FyY2hpdmVkGAMgASgIEikKDmFzX29mX3Bvc2l0aW9uGAggASgDQg/C8xgLCAEQ/////////w9IABIwCgthc19vZl9jbG9jaxgJIAEoCzIZLmdvb2dsZS5wcm90b2J1Zi5EdXJhdGlvbkgAEhEKCXBhZ2Vfc2l6ZRgKIAEoBRIbCgpwYWdlX3Rva2VuGAsgASgJQgfC8xgDGJADQgcKBWFzX29mIoABChJMaXN0U2hlZXRzUmVzcG9uc2USJQoGc2hlZXRzGAEgAygLMhUud291bmRsZWRnZXIudjEuU2hlZXQSFwoPbmV4dF9wYWdlX3Rva2VuGAIgASgJEioKCGNhbXBhaWduGAMgASgLMhgud291bmRsZWRnZXIudjEuQ2FtcGFpZ24ivwIKEkxpc3RFbnRyaWVzUmVxdWVzdBIeCgtjYW1wYWlnbl9pZBgBIAEoCUIJwvMYBRiAATABEh0KDGNoYXJhY3Rlcl9pZBgCIAEoCUIHwvMYAxiAARIkCg1mcm9tX3Bvc2l0aW9uGAMgASgDQg3C8xgJEP////////8PEiIKC3RvX3Bvc2l0aW9uGAQgASgDQg3C8xgJEP////////8PEi0KCmZyb21fY2xvY2sYBSABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SKwoIdG9fY2xvY2sYBiABKAsyGS5nb29nbGUucHJvdG9idWYuRHVyYXRpb24SFAoMbmV3ZXN0X2ZpcnN0GAcgASgIEhEKCXBhZ2Vfc2l6ZRgKIAEoBRIbCgpwYWdlX3Rva2VuGAsgASgJQgfC8xgDGJADIlYKE0xpc3RFbnRyaWVzUmVzcG9uc2USJgoHZW50cmllcxgBIAMoCzIVLndvdW5kbGVkZ2VyLnYxLkVudHJ5EhcKD25leHRfcGFnZV90b2tlbhgCIAEoCSKlAQoMV2F0Y2hSZXF1ZXN0Eh4KC2NhbXBhaWduX2lkGAEgASgJQgnC8xgFGIABMAESKgoOYWZ0ZXJfcG9zaXRpb24YAiABKANCDcLzGAkQ/////////w9IAIgBARISCgphZnRlcl9oYXNoGAMgASgJEiIKEWhlYXJ0YmVhdF9zZWNvbmRzGAQgASgFQgfC8xgDEKwCQhEKD19hZnRlcl9wb3NpdGlvbjKrBQoMUXVlcnlTZXJ2aWNlElkKDExpc3RSdWxlc2V0cxIjLndvdW5kbGVkZ2VyLnYxLkxpc3RSdWxlc2V0c1JlcXVlc3QaJC53b3VuZGxlZGdlci52MS5MaXN0UnVsZXNldHNSZXNwb25zZRJcCg1MaXN0Q2FtcGFpZ25zEiQud291bmRsZWRnZXIudjEuTGlzdENhbXBhaWduc1JlcXVlc3QaJS53b3VuZGxlZGdlci52MS5MaXN0Q2FtcGFpZ25zUmVzcG9uc2USVgoLR2V0Q2FtcGFpZ24SIi53b3VuZGxlZGdlci52MS5HZXRDYW1wYWlnblJlcXVlc3QaIy53b3VuZGxlZGdlci52MS5HZXRDYW1wYWlnblJlc3BvbnNlEk0KCEdldFNoZWV0Eh8ud291bmRsZWRnZXIudjEuR2V0U2hlZXRSZXF1ZXN0GiAud291bmRsZWRnZXIudjEuR2V0U2hlZXRSZXNwb25zZRJTCgpMaXN0U2hlZXRzEiEud291bmRsZWRnZXIudjEuTGlzdFNoZWV0c1JlcXVlc3QaIi53b3VuZGxlZGdlci52MS5MaXN0U2hlZXRzUmVzcG9uc2USVgoLTGlzdEVudHJpZXMSIi53b3VuZGxlZGdlci52MS5MaXN0RW50cmllc1JlcXVlc3QaIy53b3VuZGxlZGdlci52MS5MaXN0RW50cmllc1Jlc3BvbnNlEj8KBVdhdGNoEhwud291bmRsZWRnZXIudjEuV2F0Y2hSZXF1ZXN0GhYud291bmRsZWRnZXIudjEuVXBkYXRlMAESTQoIRm9yZWNhc3QSHy53b3VuZGxlZGdlci52MS5Gb3JlY2FzdFJlcXVlc3QaIC53b3VuZGxlZGdlci52MS5Gb3JlY2FzdFJlc3BvbnNlYgZwcm90bzM",[Q,T,wl,Cs,Ae]);var kl=xe(xm,0);var Rm=R("Chtnb29nbGUvcnBjL2Vycm9yX2luZm8ucHJvdG8SCmdvb2dsZS5ycGMikwEKCUVycm9ySW5mbxIOCgZyZWFzb24YASABKAkSDgoGZG9tYWluGAIgASgJEjUKCG1ldGFkYXRhGAMgAygLMiMuZ29vZ2xlLnJwYy5FcnJvckluZm8uTWV0YWRhdGFFbnRyeRovCg1NZXRhZGF0YUVudHJ5EgsKA2tleRgBIAEoCRINCgV2YWx1ZRgCIAEoCToCOAFiBnByb3RvMw"),Bl=k(Rm,0);var re=class e extends Error{constructor(n,r,o,s={}){super(n);this.reason=r;this.code=o;this.metadata=s;this.name="LedgerError"}static from(n){if(n instanceof e)return n;let r=B.from(n),[o]=r.findDetails(Bl);return o?new e(r.rawMessage,o.reason,r.code,o.metadata):r.cause instanceof TypeError||[G.Unavailable,G.DeadlineExceeded].includes(r.code)?new e("The server cannot be reached.","UNAVAILABLE",G.Unavailable):new e(r.rawMessage,"UNSPECIFIED",r.code)}get passing(){return this.reason==="UNAVAILABLE"||this.reason==="TOO_BUSY"}};function Ue(e,t){return e instanceof re&&e.reason===t}var Gm=[kn.method.createToken,kn.method.revokeToken,Lr.method.deleteCampaign];function Pe(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}function Zs(e){let t=Math.min(100*2**e,3e3)*(.5+Math.random()/2);return new Promise(n=>setTimeout(n,t))}function Nl(e,t){return{async stream(...n){let r=await e.stream(...n).catch(Ml);return{...r,message:Cm(r.message)}},async unary(n,r,o,s,a,i){let d="requestId"in n.input.field&&!a.requestId?{...a,requestId:Pe()}:a,u=Gm.includes(n)?0:Date.now()+t;for(let m=0;;m++)try{return await e.unary(n,r,o,s,d,i)}catch(f){let g=re.from(f);if(!g.passing||Date.now()>=u)throw g;await Zs(m)}}}}function Ml(e){throw re.from(e)}async function*Cm(e){try{yield*e}catch(t){Ml(t)}}var ws=256*1024,Zm={...Fr.method.importCampaign,methodKind:"server_streaming"};async function Wl(e,t,n){let r=new Uint8Array(await t.arrayBuffer()),o=Array.from({length:Math.ceil(r.length/ws)},(a,i)=>{let l=r.subarray(i*ws,(i+1)*ws),d=N(Gs,{campaignId:n,chunk:l});return xn(0,pt(Gs,d))}),s=Vn({...e,fetch:(a,i)=>fetch(a,{...i,body:new Blob(o)})});try{let a=Gn([{}]),{message:i}=await s.stream(Zm,void 0,0,void 0,a);for await(let l of i)return l;throw new Error("The import was cut short. Try again.")}catch(a){throw re.from(a)}}var wm=3e4,Ur=class{constructor({baseUrl:t,token:n,patienceSeconds:r=20}){let o=a=>i=>(n&&i.header.set("authorization",`Bearer ${n}`),a(i));this.wire={baseUrl:t,useBinaryFormat:!0,interceptors:[o],defaultTimeoutMs:wm};let s=Nl(Vn(this.wire),r*1e3);this.baseUrl=t,this.campaigns=gt(Lr,s),this.play=gt(Zl,s),this.query=gt(kl,s),this.audit=gt(Fr,s),this.access=gt(kn,s)}async send(t,n){let{kind:r}=N(_,n);if(!r.case||r.case==="importCampaign")throw new TypeError("This command cannot be sent.");let o={...this.campaigns,...this.play,...this.audit}[r.case];return o({...r.value,campaignId:t})}importCampaign(t,n=""){return Wl(this.wire,t,n)}};async function qe(e){let t=await e(""),n=[t];for(;t.nextPageToken;)n.push(t=await e(t.nextPageToken));return n}function Yl(e){if(!Ue(e,"DICE_NEEDED"))return;let{die:t="",lowest:n,highest:r,purpose:o="",character_id:s="",outcomes:a}=e.metadata;return{die:t,lowest:Number(n),highest:Number(r),purpose:o,characterId:s,outcomes:a?a.split("|"):[]}}function Fl(e,t){let n=Ka(_,N(_,e));return n.kind.value.dice=N(vl,{faces:t.filter(r=>typeof r=="number"),outcomes:t.filter(r=>typeof r=="string")}),n}var Vm=({kind:e})=>e===8,Xr=class{constructor(t,n,r){this.caller=t;this.ruleset=r;this.admin=t.role===4,this.gm=this.admin||t.role===3,this.player=t.role===2,this.typesFaces=this.gm||this.player&&n.playersMayTypeFaces}owns(t){return this.player&&this.caller.characterIds.includes(t)}actsAs(t){return this.gm||this.owns(t)}mayFill(t){return this.gm||this.player&&!t.gmOnly}maySend({kind:t}){if(!this.player)return this.gm;switch(t.case){case"recordRoll":return this.owns(t.value.characterId);case"treat":return!0;case"act":{let r=t.value.ruleset.value?.kind?.case,o=s=>s.table||s.fields.some(Vm)||this.owns(t.value.characterId);return this.ruleset.moves.some(s=>(!r||s.name===r)&&!s.gmOnly&&o(s))}default:return!1}}};async function*Ll(e,t,{after:n,heartbeatSeconds:r=5,signal:o,onConnection:s}={}){let a,i=l=>l!==a&&s?.(a=l);for(let l=0;!o?.aborted;l++){let d=new AbortController,u=()=>d.abort(),m=()=>setTimeout(u,r*2500),f={campaignId:t,afterPosition:n?.position,afterHash:n?.hash,heartbeatSeconds:r},g=[],A=m();o?.addEventListener("abort",u);try{for await(let y of e.query.watch(f,{signal:d.signal,timeoutMs:0}))clearTimeout(A),l=0,i(!0),y.moreSheets?g.push(...y.sheets):(n={position:y.position,hash:y.hash},y.sheets.unshift(...g.splice(0)),y.campaign&&(yield y)),A=m()}catch(y){let Z=re.from(y);if(!Z.passing&&Z.reason!=="UNSPECIFIED")throw Z}finally{clearTimeout(A),o?.removeEventListener("abort",u),u()}if(o?.aborted)return;i(!1),await Zs(l)}}var Tr=class e{constructor(t,n,r,o){this.client=t;this.campaignId=n;this.caller=r;this.ruleset=o;this.sheets=new Map;this.connection="live";this.listeners=new Set;this.closing=new AbortController}static async open(t,n){let[{token:r},{rulesets:o},{campaign:s}]=await Promise.all([t.access.getCaller({}),t.query.listRulesets({}),t.query.getCampaign({campaignId:n})]),a=o.find(({name:l})=>l===s.ruleset),i=new e(t,n,r,a);return i.follow(),await i.reached(1n),i}get rights(){return new Xr(this.caller,this.campaign,this.ruleset)}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}send(t){return this.client.send(this.campaignId,t)}reached(t){return new Promise((n,r)=>{let o=()=>{if(this.campaign?.position>=t)n();else if(this.connection==="ended")r(this.error??new Error("The mirror is closed."));else return;s()},s=this.subscribe(o);o()})}async at(t){let n={case:"asOfPosition",value:t},r=await qe(s=>this.client.query.listSheets({campaignId:this.campaignId,asOf:n,pageSize:1e3,pageToken:s})),o=r.flatMap(s=>s.sheets);return{campaign:r[0].campaign,sheets:new Map(o.map(s=>[s.characterId,s]))}}close(){this.closing.abort(),this.connect("ended")}async follow(){let t=n=>this.connect(n?"live":"lost");try{let n={signal:this.closing.signal,onConnection:t};for await(let r of Ll(this.client,this.campaignId,n))this.apply(r)}catch(n){if(Ue(n,"HISTORY_CHANGED")||Ue(n,"POSITION_OUT_OF_RANGE"))return this.follow();this.error=re.from(n),this.connect("ended")}}apply(t){let n=new Map(t.entry?this.sheets:[]);for(let r of t.sheets)n.set(r.characterId,r);for(let r of t.leftCharacterIds)n.delete(r);this.sheets=n,this.campaign=t.campaign,this.tell(t)}connect(t){this.connection!=="ended"&&(this.connection=t,this.tell())}tell(t){for(let n of this.listeners)queueMicrotask(()=>n(t))}};function Jr(e){let t=({status:n})=>n>=5?n:-n;return[...e].sort((n,r)=>t(n)-t(r)||n.name.localeCompare(r.name))}var Kr=[["day",86400],["hour",3600],["minute",60],["second",1]];function Y(e){return Number(e?.seconds??0)}function j(e,t,n=`${t}s`){return`${e} ${e===1?t:n}`}function oe(e){return Kr.flatMap(([n,r])=>{let o=Math.floor(e/r);return e%=r,o?[j(o,n)]:[]}).join(" ")||"no time"}function se(e){let t=new Date(e%86400*1e3).toISOString().slice(11,e%60?19:16);return`Day ${Math.floor(e/86400)+1} ${t}`}var Dr=globalThis,$r=Dr.ShadowRoot&&(Dr.ShadyCSS===void 0||Dr.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Vs=Symbol(),Ul=new WeakMap,Bn=class{constructor(t,n,r){if(this._$cssResult$=!0,r!==Vs)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=n}get styleSheet(){let t=this.o,n=this.t;if($r&&t===void 0){let r=n!==void 0&&n.length===1;r&&(t=Ul.get(n)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&Ul.set(n,t))}return t}toString(){return this.cssText}},Xl=e=>new Bn(typeof e=="string"?e:e+"",void 0,Vs),E=(e,...t)=>{let n=e.length===1?e[0]:t.reduce((r,o,s)=>r+(a=>{if(a._$cssResult$===!0)return a.cssText;if(typeof a=="number")return a;throw Error("Value passed to 'css' function must be a 'css' function result: "+a+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+e[s+1],e[0]);return new Bn(n,e,Vs)},Tl=(e,t)=>{if($r)e.adoptedStyleSheets=t.map(n=>n instanceof CSSStyleSheet?n:n.styleSheet);else for(let n of t){let r=document.createElement("style"),o=Dr.litNonce;o!==void 0&&r.setAttribute("nonce",o),r.textContent=n.cssText,e.appendChild(r)}},ks=$r?e=>e:e=>e instanceof CSSStyleSheet?(t=>{let n="";for(let r of t.cssRules)n+=r.cssText;return Xl(n)})(e):e;var{is:km,defineProperty:Bm,getOwnPropertyDescriptor:Nm,getOwnPropertyNames:Mm,getOwnPropertySymbols:Wm,getPrototypeOf:Ym}=Object,Qr=globalThis,Jl=Qr.trustedTypes,Fm=Jl?Jl.emptyScript:"",Lm=Qr.reactiveElementPolyfillSupport,Nn=(e,t)=>e,Mn={toAttribute(e,t){switch(t){case Boolean:e=e?Fm:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,t){let n=e;switch(t){case Boolean:n=e!==null;break;case Number:n=e===null?null:Number(e);break;case Object:case Array:try{n=JSON.parse(e)}catch{n=null}}return n}},_r=(e,t)=>!km(e,t),Kl={attribute:!0,type:String,converter:Mn,reflect:!1,useDefault:!1,hasChanged:_r};Symbol.metadata??=Symbol("metadata"),Qr.litPropertyMetadata??=new WeakMap;var Xe=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,n=Kl){if(n.state&&(n.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((n=Object.create(n)).wrapped=!0),this.elementProperties.set(t,n),!n.noAccessor){let r=Symbol(),o=this.getPropertyDescriptor(t,r,n);o!==void 0&&Bm(this.prototype,t,o)}}static getPropertyDescriptor(t,n,r){let{get:o,set:s}=Nm(this.prototype,t)??{get(){return this[n]},set(a){this[n]=a}};return{get:o,set(a){let i=o?.call(this);s?.call(this,a),this.requestUpdate(t,i,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??Kl}static _$Ei(){if(this.hasOwnProperty(Nn("elementProperties")))return;let t=Ym(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(Nn("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Nn("properties"))){let n=this.properties,r=[...Mm(n),...Wm(n)];for(let o of r)this.createProperty(o,n[o])}let t=this[Symbol.metadata];if(t!==null){let n=litPropertyMetadata.get(t);if(n!==void 0)for(let[r,o]of n)this.elementProperties.set(r,o)}this._$Eh=new Map;for(let[n,r]of this.elementProperties){let o=this._$Eu(n,r);o!==void 0&&this._$Eh.set(o,n)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let n=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let o of r)n.unshift(ks(o))}else t!==void 0&&n.push(ks(t));return n}static _$Eu(t,n){let r=n.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,n=this.constructor.elementProperties;for(let r of n.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Tl(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,n,r){this._$AK(t,r)}_$ET(t,n){let r=this.constructor.elementProperties.get(t),o=this.constructor._$Eu(t,r);if(o!==void 0&&r.reflect===!0){let s=(r.converter?.toAttribute!==void 0?r.converter:Mn).toAttribute(n,r.type);this._$Em=t,s==null?this.removeAttribute(o):this.setAttribute(o,s),this._$Em=null}}_$AK(t,n){let r=this.constructor,o=r._$Eh.get(t);if(o!==void 0&&this._$Em!==o){let s=r.getPropertyOptions(o),a=typeof s.converter=="function"?{fromAttribute:s.converter}:s.converter?.fromAttribute!==void 0?s.converter:Mn;this._$Em=o;let i=a.fromAttribute(n,s.type);this[o]=i??this._$Ej?.get(o)??i,this._$Em=null}}requestUpdate(t,n,r,o=!1,s){if(t!==void 0){let a=this.constructor;if(o===!1&&(s=this[t]),r??=a.getPropertyOptions(t),!((r.hasChanged??_r)(s,n)||r.useDefault&&r.reflect&&s===this._$Ej?.get(t)&&!this.hasAttribute(a._$Eu(t,r))))return;this.C(t,n,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,n,{useDefault:r,reflect:o,wrapped:s},a){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,a??n??this[t]),s!==!0||a!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(n=void 0),this._$AL.set(t,n)),o===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(n){Promise.reject(n)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[o,s]of this._$Ep)this[o]=s;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[o,s]of r){let{wrapped:a}=s,i=this[o];a!==!0||this._$AL.has(o)||i===void 0||this.C(o,void 0,s,i)}}let t=!1,n=this._$AL;try{t=this.shouldUpdate(n),t?(this.willUpdate(n),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(n)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(n)}willUpdate(t){}_$AE(t){this._$EO?.forEach(n=>n.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(n=>this._$ET(n,this[n])),this._$EM()}updated(t){}firstUpdated(t){}};Xe.elementStyles=[],Xe.shadowRootOptions={mode:"open"},Xe[Nn("elementProperties")]=new Map,Xe[Nn("finalized")]=new Map,Lm?.({ReactiveElement:Xe}),(Qr.reactiveElementVersions??=[]).push("2.1.2");var Ns=globalThis,Dl=e=>e,jr=Ns.trustedTypes,$l=jr?jr.createPolicy("lit-html",{createHTML:e=>e}):void 0,Ms="$lit$",Te=`lit$${Math.random().toFixed(9).slice(2)}$`,Ws="?"+Te,Um=`<${Ws}>`,vt=document,Yn=()=>vt.createComment(""),Fn=e=>e===null||typeof e!="object"&&typeof e!="function",Ys=Array.isArray,zl=e=>Ys(e)||typeof e?.[Symbol.iterator]=="function",Bs=`[ 	
\f\r]`,Wn=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ql=/-->/g,_l=/>/g,Et=RegExp(`>|${Bs}(?:([^\\s"'>=/]+)(${Bs}*=${Bs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),jl=/'/g,Ol=/"/g,Pl=/^(?:script|style|textarea|title)$/i,Fs=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),c=Fs(1),Rt=Fs(2),Gv=Fs(3),H=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Hl=new WeakMap,St=vt.createTreeWalker(vt,129);function ql(e,t){if(!Ys(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return $l!==void 0?$l.createHTML(t):t}var ed=(e,t)=>{let n=e.length-1,r=[],o,s=t===2?"<svg>":t===3?"<math>":"",a=Wn;for(let i=0;i<n;i++){let l=e[i],d,u,m=-1,f=0;for(;f<l.length&&(a.lastIndex=f,u=a.exec(l),u!==null);)f=a.lastIndex,a===Wn?u[1]==="!--"?a=Ql:u[1]!==void 0?a=_l:u[2]!==void 0?(Pl.test(u[2])&&(o=RegExp("</"+u[2],"g")),a=Et):u[3]!==void 0&&(a=Et):a===Et?u[0]===">"?(a=o??Wn,m=-1):u[1]===void 0?m=-2:(m=a.lastIndex-u[2].length,d=u[1],a=u[3]===void 0?Et:u[3]==='"'?Ol:jl):a===Ol||a===jl?a=Et:a===Ql||a===_l?a=Wn:(a=Et,o=void 0);let g=a===Et&&e[i+1].startsWith("/>")?" ":"";s+=a===Wn?l+Um:m>=0?(r.push(d),l.slice(0,m)+Ms+l.slice(m)+Te+g):l+Te+(m===-2?i:g)}return[ql(e,s+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},Ln=class e{constructor({strings:t,_$litType$:n},r){let o;this.parts=[];let s=0,a=0,i=t.length-1,l=this.parts,[d,u]=ed(t,n);if(this.el=e.createElement(d,r),St.currentNode=this.el.content,n===2||n===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(o=St.nextNode())!==null&&l.length<i;){if(o.nodeType===1){if(o.hasAttributes())for(let m of o.getAttributeNames())if(m.endsWith(Ms)){let f=u[a++],g=o.getAttribute(m).split(Te),A=/([.?@])?(.*)/.exec(f);l.push({type:1,index:s,name:A[2],strings:g,ctor:A[1]==="."?Hr:A[1]==="?"?zr:A[1]==="@"?Pr:xt}),o.removeAttribute(m)}else m.startsWith(Te)&&(l.push({type:6,index:s}),o.removeAttribute(m));if(Pl.test(o.tagName)){let m=o.textContent.split(Te),f=m.length-1;if(f>0){o.textContent=jr?jr.emptyScript:"";for(let g=0;g<f;g++)o.append(m[g],Yn()),St.nextNode(),l.push({type:2,index:++s});o.append(m[f],Yn())}}}else if(o.nodeType===8)if(o.data===Ws)l.push({type:2,index:s});else{let m=-1;for(;(m=o.data.indexOf(Te,m+1))!==-1;)l.push({type:7,index:s}),m+=Te.length-1}s++}}static createElement(t,n){let r=vt.createElement("template");return r.innerHTML=t,r}};function It(e,t,n=e,r){if(t===H)return t;let o=r!==void 0?n._$Co?.[r]:n._$Cl,s=Fn(t)?void 0:t._$litDirective$;return o?.constructor!==s&&(o?._$AO?.(!1),s===void 0?o=void 0:(o=new s(e),o._$AT(e,n,r)),r!==void 0?(n._$Co??=[])[r]=o:n._$Cl=o),o!==void 0&&(t=It(e,o._$AS(e,t.values),o,r)),t}var Or=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:r}=this._$AD,o=(t?.creationScope??vt).importNode(n,!0);St.currentNode=o;let s=St.nextNode(),a=0,i=0,l=r[0];for(;l!==void 0;){if(a===l.index){let d;l.type===2?d=new _t(s,s.nextSibling,this,t):l.type===1?d=new l.ctor(s,l.name,l.strings,this,t):l.type===6&&(d=new qr(s,this,t)),this._$AV.push(d),l=r[++i]}a!==l?.index&&(s=St.nextNode(),a++)}return St.currentNode=vt,o}p(t){let n=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,n),n+=r.strings.length-2):r._$AI(t[n])),n++}},_t=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,r,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=It(this,t,n),Fn(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==H&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):zl(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&Fn(this._$AH)?this._$AA.nextSibling.data=t:this.T(vt.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=Ln.createElement(ql(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(n);else{let s=new Or(o,this),a=s.u(this.options);s.p(n),this.T(a),this._$AH=s}}_$AC(t){let n=Hl.get(t.strings);return n===void 0&&Hl.set(t.strings,n=new Ln(t)),n}k(t){Ys(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,r,o=0;for(let s of t)o===n.length?n.push(r=new e(this.O(Yn()),this.O(Yn()),this,this.options)):r=n[o],r._$AI(s),o++;o<n.length&&(this._$AR(r&&r._$AB.nextSibling,o),n.length=o)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let r=Dl(t).nextSibling;Dl(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},xt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,r,o,s){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=n,this._$AM=o,this.options=s,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=h}_$AI(t,n=this,r,o){let s=this.strings,a=!1;if(s===void 0)t=It(this,t,n,0),a=!Fn(t)||t!==this._$AH&&t!==H,a&&(this._$AH=t);else{let i=t,l,d;for(t=s[0],l=0;l<s.length-1;l++)d=It(this,i[r+l],n,l),d===H&&(d=this._$AH[l]),a||=!Fn(d)||d!==this._$AH[l],d===h?t=h:t!==h&&(t+=(d??"")+s[l+1]),this._$AH[l]=d}a&&!o&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Hr=class extends xt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},zr=class extends xt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},Pr=class extends xt{constructor(t,n,r,o,s){super(t,n,r,o,s),this.type=5}_$AI(t,n=this){if((t=It(this,t,n,0)??h)===H)return;let r=this._$AH,o=t===h&&r!==h||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,s=t!==h&&(r===h||o);o&&this.element.removeEventListener(this.name,this,r),s&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},qr=class{constructor(t,n,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){It(this,t)}},td={M:Ms,P:Te,A:Ws,C:1,L:ed,R:Or,D:zl,V:It,I:_t,H:xt,N:zr,U:Pr,B:Hr,F:qr},Xm=Ns.litHtmlPolyfillSupport;Xm?.(Ln,_t),(Ns.litHtmlVersions??=[]).push("3.3.3");var eo=(e,t,n)=>{let r=n?.renderBefore??t,o=r._$litPart$;if(o===void 0){let s=n?.renderBefore??null;r._$litPart$=o=new _t(t.insertBefore(Yn(),s),s,void 0,n??{})}return o._$AI(e),o};var Ls=globalThis,F=class extends Xe{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let n=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=eo(n,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return H}};F._$litElement$=!0,F.finalized=!0,Ls.litElementHydrateSupport?.({LitElement:F});var Tm=Ls.litElementPolyfillSupport;Tm?.({LitElement:F});(Ls.litElementVersions??=[]).push("4.2.2");var v=e=>(t,n)=>{n!==void 0?n.addInitializer(()=>{customElements.define(e,t)}):customElements.define(e,t)};var Jm={attribute:!0,type:String,converter:Mn,reflect:!1,hasChanged:_r},Km=(e=Jm,t,n)=>{let{kind:r,metadata:o}=n,s=globalThis.litPropertyMetadata.get(o);if(s===void 0&&globalThis.litPropertyMetadata.set(o,s=new Map),r==="setter"&&((e=Object.create(e)).wrapped=!0),s.set(n.name,e),r==="accessor"){let{name:a}=n;return{set(i){let l=t.get.call(this);t.set.call(this,i),this.requestUpdate(a,l,e,!0,i)},init(i){return i!==void 0&&this.C(a,void 0,e,i),i}}}if(r==="setter"){let{name:a}=n;return function(i){let l=this[a];t.call(this,i),this.requestUpdate(a,l,e,!0,i)}}throw Error("Unsupported decorator location: "+r)};function w(e){return(t,n)=>typeof n=="object"?Km(e,t,n):((r,o,s)=>{let a=o.hasOwnProperty(s);return o.constructor.createProperty(s,r),a?Object.getOwnPropertyDescriptor(o,s):void 0})(e,t,n)}function S(e){return w({...e,state:!0,attribute:!1})}var Gt=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(e,t,n),n);function Re(e,t){return(n,r,o)=>{let s=a=>a.renderRoot?.querySelector(e)??null;if(t){let{get:a,set:i}=typeof r=="object"?n:o??(()=>{let l=Symbol();return{get(){return this[l]},set(d){this[l]=d}}})();return Gt(n,r,{get(){let l=a.call(this);return l===void 0&&(l=s(this),(l!==null||this.hasUpdated)&&i.call(this,l)),l}})}return Gt(n,r,{get(){return s(this)}})}}var I=E`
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
`;function M(e,t,n){e.dispatchEvent(new CustomEvent(t,{detail:n,bubbles:!0,composed:!0}))}var V=class extends F{static{this.styles=I}get board(){return this.past??this.mirror}get gm(){return!this.past&&this.mirror.rights.gm}offers(t){return!this.past&&this.mirror.rights.maySend(t)}nameOf(t){return this.board.sheets.get(t)?.name??t}connectedCallback(){super.connectedCallback(),this.requestUpdate("mirror",void 0)}disconnectedCallback(){super.disconnectedCallback(),this.unsubscribe?.()}shouldUpdate(t){return this.mirror?(t.has("mirror")&&this.isConnected&&(this.unsubscribe?.(),this.unsubscribe=this.mirror.subscribe(n=>{this.heard?.(n),this.requestUpdate()})),!0):!1}};b([w({attribute:!1})],V.prototype,"mirror",2),b([w({attribute:!1})],V.prototype,"past",2);var Dm={back:"M15 5l-7 7 7 7",book:"M5 4h14v16H5zM9 4v16M12 9h4M12 13h4",check:"M5 13l4 4L19 7",clock:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",close:"M6 6l12 12M18 6L6 18",contrast:"M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M12 8h7M12 12h9M12 16h7",cross:"M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",die:"M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7z",down:"M12 4v11M7 10l5 5 5-5M4 20h16",drop:"M12 3c4 5 6 8 6 11.5a6 6 0 01-12 0C6 11 8 8 12 3z",exit:"M10 4H5v16h5M10 12h11M17 8l4 4-4 4",hidden:"M3 12c5-8 13-8 18 0-5 8-13 8-18 0zM4 4l16 16",hit:"M13 2L5 14h6l-1 8 9-13h-6z",people:"M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c1-8 13-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",person:"M12 3a4 4 0 100 8 4 4 0 000-8zM4 21c1-9 15-9 16 0",plus:"M12 5v14M5 12h14",pulse:"M2 12h5l3-8 4 16 3-8h5",settings:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",tomb:"M6 21V9a6 6 0 0112 0v12M3 21h18M12 9v7M9.5 11.5h5",undo:"M8 4L3 9l5 5M3 9h12a5.5 5.5 0 010 11h-4",warning:"M12 3l10 18H2zM12 10v5M12 18v.1"},x=e=>c`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Dm[e]} /></svg>`;var Je={0:{word:"Unknown",icon:"hidden",tone:"plain"},1:{word:"Unhurt",icon:"check",tone:"good"},2:{word:"Hurt",icon:"drop",tone:"warn"},3:{word:"Incapacitated",icon:"down",tone:"bad"},4:{word:"Dying",icon:"pulse",tone:"grave"},5:{word:"Gone",icon:"exit",tone:"plain"},6:{word:"Dead",icon:"tomb",tone:"plain"}};function Ct(e){let t=Je[e];return c`<span class="tag ${t.tone}">${x(t.icon)}${t.word}</span>`}var C=e=>e.charAt(0).toUpperCase()+e.slice(1),Un=e=>e.length===2?e.toUpperCase():C(e.replace(/ ids?$/,"")),to=e=>`${e<0?"\u2212":"+"}${Math.abs(e)}`;function no(e,t){let n=Y(e.dueAt)-Y(t.clock);return e.waiting?"waiting for a roll":n>0?`in ${oe(n).split(" ").slice(0,4).join(" ")}`:"now"}var Zt=e=>e.events.filter(({fact:t})=>t.case!=="timePassed");function Xn({sentence:e,clock:t}){let n=`${se(Y(t))}. `;return e.startsWith(n)?e.slice(n.length):e}function Tn(e,t){let n=[...e.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-")??"unnamed"].slice(0,60).join(""),r=n;for(let o=2;t.has(r);o++)r=`${n}-${o}`;return r}var ro=e=>e.replace(/`(.*?)`/g,(t,n)=>`\u201C${n.replace(/_id$/,"").replaceAll("_"," ")}\u201D`).replace(/ Required\.$| An update changes only those that it names\./g,"");var $m=8e3,et=class extends F{constructor(){super(...arguments);this.lines=[];this.failed=!1}show(n,r=!1){[this.lines,this.failed]=[n,r],clearTimeout(this.timer),r||(this.timer=setTimeout(()=>this.lines=[],$m))}updated(){let n=this.renderRoot.querySelector("[popover]");n?.togglePopover(!1),n?.togglePopover(!0)}render(){let n=c`<div popover="manual">
      <div class="lines">
        ${this.lines.map(r=>c`<p>${this.failed?x("warning"):h} ${r}</p>`)}
      </div>
      <button class="quiet" aria-label="Dismiss" @click=${()=>this.lines=[]}>${x("close")}</button>
    </div>`;return c`<div role="status">${this.lines.length?n:h}</div>`}};et.styles=[I,E`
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
    `],b([S()],et.prototype,"lines",2),b([S()],et.prototype,"failed",2),et=b([v("wl-toast")],et);var nd=()=>document.querySelector("wl-toast")??document.body.appendChild(new et),K=e=>C(e instanceof Error?e.message:String(e)),wt=(...e)=>nd().show(e),Ge=e=>nd().show([K(e)],!0);var Ce=class extends V{constructor(){super(...arguments);this.answers=[];this.failure="";this.busy=!1;this.requestId=""}willUpdate(n){n.has("command")&&(this.requestId=Pe(),this.send([]))}async send(n){if(this.busy)return;this.busy=!0;let r=Fl(this.command,n);r.kind.value.requestId||=this.requestId;try{M(this,"wl-done",await this.mirror.send(r))}catch(o){let s=Yl(o);this.failure=s?"":K(o),s&&([this.needed,this.answers]=[s,n]),await this.updateComplete,s&&this.input?.form?.reset(),this.input?.select()}finally{this.busy=!1}}submit(n){n.preventDefault(),this.send([...this.answers,this.input.valueAsNumber])}render(){let n=()=>this.answers.length?this.send(this.answers.slice(0,-1)):M(this,"wl-back");return c`<form class="stack" @submit=${this.submit}>
      ${this.needed?this.ask(this.needed):h}
      ${this.failure?c`<p class="notice grave" role="alert">${this.failure}</p>`:h}
      <div class="row">
        <span class="grow muted"
          >${this.answers.length?`So far: ${this.answers.join(", ")}`:h}</span
        >
        <button type="button" @click=${n}>Back</button>
        <button class="primary" ?disabled=${!this.needed}>Enter die</button>
      </div>
    </form>`}ask({die:n,lowest:r,highest:o,purpose:s,characterId:a,outcomes:i}){return c`<div class="ask">
        <span class="die">${n}</span>
        <label aria-live="polite">
          <p><b>${C(s)}</b>${a?c`, for ${this.nameOf(a)}`:h}</p>
          <input
            type="number"
            required
            min="0"
            max="1000000"
            inputmode="numeric"
            aria-label="Face of the ${n}"
          />
          <span class="muted">${r} to ${o}</span>
        </label>
      </div>
      ${this.gm&&i.length?c`<div class="row">
              <span class="muted">Or declare:</span>
              ${i.map(l=>c`<button type="button" @click=${()=>this.send([...this.answers,l])}>${C(l)}</button>`)}
            </div>`:h}`}};Ce.styles=[I,E`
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
    `],b([w({attribute:!1})],Ce.prototype,"command",2),b([S()],Ce.prototype,"answers",2),b([S()],Ce.prototype,"needed",2),b([S()],Ce.prototype,"failure",2),b([Re("input")],Ce.prototype,"input",2),Ce=b([v("wl-dice")],Ce);function X(e,t,n,r={}){let{moment:o,minor:s,...a}=r;return{...N(Vl,{name:e,label:t,kind:n,max:200n,...a}),moment:o,minor:s}}var L=e=>e&&typeof e=="object"&&!Array.isArray(e)?e:{},ae=(e,t)=>t.reduce((n,r)=>L(n[r]),e);function ce(e,[t,...n],r){if(t===void 0)return L(r);let o={...e},s=n.length?ce(L(e[t]),n,r):r;return s===void 0?delete o[t]:o[t]=s,o}function Vt(e){if(Array.isArray(e))return e.filter(n=>n!==null).map(Vt);if(e===null||typeof e!="object")return e;let t=Object.entries(e).filter(([,n])=>n!==null);return Object.fromEntries(t.map(([n,r])=>[n,Vt(r)]))}function Us(e,t){return Object.fromEntries(Object.entries(t).filter(([n,r])=>!rd(r,e[n])).map(([n,r])=>[n,Array.isArray(r)?Qm(e[n]??[],r):r]))}function Qm(e,t){let n=new Set(t.map(o=>L(o).name));return[...e.map(L).filter(({name:o})=>!n.has(o)).map(o=>({...o,value:0})),...t.filter(o=>!e.some(s=>rd(s,o)))]}var rd=(e,t)=>JSON.stringify(e)===JSON.stringify(t);var ye={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Ze=e=>(...t)=>({_$litDirective$:e,values:t}),ue=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,r){this._$Ct=t,this._$AM=n,this._$Ci=r}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var od="important",_m=" !"+od,sd=Ze(class extends ue{constructor(e){if(super(e),e.type!==ye.ATTRIBUTE||e.name!=="style"||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((t,n)=>{let r=e[n];return r==null?t:t+`${n=n.includes("-")?n:n.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${r};`},"")}update(e,[t]){let{style:n}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let r of this.ft)t[r]==null&&(this.ft.delete(r),r.includes("-")?n.removeProperty(r):n[r]=null);for(let r in t){let o=t[r];if(o!=null){this.ft.add(r);let s=typeof o=="string"&&o.endsWith(_m);r.includes("-")||s?n.setProperty(r,s?o.slice(0,-11):o,s?od:""):n[r]=o}}return H}});var jt=.001;function we(e,t=!0){return t&&(e===0||e===1)?`${e*100}%`:e<jt?"<0.1%":e>1-jt?">99.9%":`${(e*100).toFixed(1)}%`}var Ot=({statuses:e},t)=>e.find(n=>n.status===t)?.probability??0,tt=e=>we(1-Ot(e,6),e.exact),Jn=({exact:e,margin:t})=>e?"Exact":`Sampled, within ${we(Math.max(t,jt))}`;function Ht({name:e,location:t}){return C(e.toLowerCase().includes(t.toLowerCase())?e:`${e} (${t})`)}function oo({injuryId:e,probability:t,levels:n}){let r=n.map(({level:a,probability:i})=>[i,a?`level\xA0${a}`:""]),o=e?[[1-t,"gone"],...r]:r,s=o.filter(([a])=>a>=jt);return(s.length?s:o).map(([a,i])=>`${we(a)} ${i}`.trim())}function Kn({statuses:e,exact:t},n=!1){let r=e.map(({status:o,probability:s})=>({probability:s,look:`${Je[o].tone} ${o===6?"dead":""}`,words:`${Je[o].word} ${we(s,t)}`}));return c`<div>
    <div class="bar" role="img" aria-label=${r.map(({words:o})=>o).join(", ")}>
      ${r.map(({probability:o,look:s,words:a})=>c`<i class=${s} title=${a} style=${sd({flexGrow:o*1e3})}></i>`)}
    </div>
    ${n?h:c`<p class="row key small" aria-hidden="true">
            ${r.map(({look:o,words:s})=>c`<span><i class=${o}></i> ${s}</span>`)}
          </p>`}
  </div>`}var so=E`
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
`;var jm=150,nt=class{constructor(t){this.host=t;this.stale=!1;this.asked="";t.addController(this)}ask(t,n,r=[]){let{campaignId:o,campaign:s,client:a}=t,i=n.map(m=>Ar(_,m)),l=JSON.stringify([s.hash,r,i]);if(l===this.asked)return this;this.asking?.abort();let{signal:d}=this.asking=new AbortController;[this.asked,this.stale]=[l,!0];let u=(m,f)=>{d.aborted||([this.reply,this.error,this.stale]=[m,f,!1],this.host.requestUpdate())};return setTimeout(()=>{d.aborted||a.query.forecast({campaignId:o,characterIds:r,plan:n},{signal:d}).then(u,m=>u(void 0,re.from(m)))},jm),this}forget(){this.asking?.abort(),[this.asked,this.reply,this.error,this.stale]=["",void 0,void 0,!1]}hostDisconnected(){this.forget()}get refusedStep(){let t=this.error?.metadata.field?.match(/^plan\[(\d+)]/)?.[1];return t?Number(t)+1:void 0}get trouble(){let{message:t="",metadata:n}=this.error??{};return`${C(t.replace(`${n?.field}: `,"").replace(/\.$/,""))}.`}};var{TEXT:zt,NUMBER:ld,FLAG:io,DURATION:ad}=de,kt=X("name","name",zt,{required:!0}),dd=X("note","note",zt,{max:2000n,minor:!0,help:"Kept in the chronicle."}),Dn=X("playersMayTypeFaces","players may type real dice",io,{help:"Otherwise the server rolls for them."}),id=X("group","group",zt,{minor:!0,help:"A label to filter the board by."}),Xs=X("askForRolls","ask for their rolls",io,{help:"Their checks wait for a person. Otherwise the server rolls them."}),Om=X("concealed","concealed",io,{help:"Only GMs know of them until you reveal them."}),Hm=X("characterId","id",zt,{max:128n,minor:!0,help:"Left out: made from the name."}),zm=X("reason","reason",zt,{max:2000n,required:!0,help:"Why, for the record."}),Pm=[X("by","forward by",ad,{oneof:"how_far",required:!0}),X("to","until",ad,{oneof:"how_far",required:!0,moment:!0})],Ts=X("rollWaiting","roll for everyone",io,{help:"The server rolls the checks that would wait for a person."}),ao=e=>({...e,required:!1,minor:!0}),qm=e=>({...e,fields:e.fields.map(t=>t.kind===ld&&!t.required?ao(t):t)}),ep=[Dn,Xs,Ts].map(({name:e})=>e);function cd(e,t,n){let r=tp(e,t,n);return n.rollsDice?r:{...r,own:r.own?.filter(({name:o})=>!ep.includes(o))}}function tp(e,t,n){let r=s=>({path:[n.name],fields:s}),o=(s,a)=>{let i=s.find(({name:d})=>d in L(t[n.name]));if(!i)return{heading:a,verb:"Record",game:r(s)};let l={path:[n.name,i.name],fields:i.fields};return{heading:C(i.label),verb:C(i.label),help:i.help,game:l,table:i.table}};switch(e){case"recordHit":return{heading:"Record a hit",verb:"Record hit",game:r(n.hit),targets:"many",play:!0};case"treat":{let s=n.treatment.map(a=>({...a,minor:[zt,ld].includes(a.kind)&&!(a.name in L(t[n.name]))}));return{heading:"Treat",verb:"Treat",game:r(s),targets:"one",play:!0}}case"recordRoll":return t.checkId?{heading:"Answer the check",verb:"Roll",game:{...r(n.roll.map(ao)),optional:!0},play:!0}:{heading:"Make a roll",verb:"Roll",game:r(n.roll),targets:"one",play:!0};case"act":{let s=o(n.moves,"Make a move");return{...s,targets:s.table?void 0:"many",play:!0}}case"advanceTime":return n.name in t?{...o(n.steps.map(qm),"Take a step"),own:[ao(Ts)],play:!0}:{heading:"Move the clock",verb:"Move the clock",own:[...Pm,Ts],play:!0};case"correct":return{heading:"Correct",verb:"Correct",own:[zm],game:r(n.correction),targets:"one"};case"addCharacter":{let s=n.character.map(a=>({...a,minor:a.addingOnly}));return{heading:"Add a character",verb:"Add",own:[kt,Xs,ao(Om),id,Hm],game:r(s)}}case"updateCharacter":{let s=r(n.character.filter(({addingOnly:a})=>!a));return{heading:"Edit",verb:"Save",own:[kt,Xs,id],game:s,editing:!0}}case"updateCampaign":return{heading:"Campaign settings",verb:"Save",own:[kt,Dn],game:r(n.settings),editing:!0};default:throw new TypeError(`The command ${e} has no form. Send it with perform().`)}}var rt=class{constructor(t,n,r){this.mirror=t;this.requestId=Pe();let o=N(_,n);this.taken=t.sheets,this.kind=o.kind.case;let s=L(L(be(_,o))[this.kind]);this.layout=cd(this.kind,s,t.ruleset),this.targets=r??(s.characterId?[s.characterId]:[]),this.request=this.initial=this.withOwnActor(s)}get command(){let{requestId:t=this.requestId,note:n="",...r}=this.filled,{targets:o,kind:s}=this,a=l=>({[s]:{...r,characterId:l}});if(this.layout.targets&&o.length>1)return te(_,{batch:{requestId:t,note:n,commands:o.map(a)}});let i=this.characterId(r);return te(_,{[s]:{...r,requestId:t,note:n,...i&&{characterId:i}}})}takes({kind:t}){return t!==9||this.targets.length<2}characterId({characterId:t,name:n}){return this.kind!=="addCharacter"?this.targets[0]:t??Tn(n??"",this.taken)}get filled(){let{game:t,editing:n}=this.layout,r=L(Vt(this.request));if(!t)return r;let s=t.fields.filter(i=>!this.takes(i)).reduce((i,{name:l})=>ce(i,[l]),ae(r,t.path));if(t.optional&&!Object.keys(s).length)return ce(r,t.path);if(!n)return ce(r,t.path,s);let a=Us(ae(this.initial,t.path),s);return ce(Us(this.initial,r),t.path,Object.keys(a).length?a:void 0)}withOwnActor(t){let{game:n}=this.layout,r=n?.fields.find(({kind:i,repeated:l})=>i===8&&!l),o=[...this.mirror.sheets.keys()].filter(i=>this.mirror.rights.owns(i)),s=o.find(i=>!this.targets.includes(i))??(this.kind==="treat"?o[0]:void 0);return n&&r&&!(r.name in ae(t,n.path))&&s?ce(t,[...n.path,r.name],s):t}};var Js=e=>Object.create(e,{caller:{value:{...e.caller,role:3}}});function lo(e,t){let n={seconds:BigInt(Y(e.campaign.clock)+t)};return N(_,{kind:{case:"advanceTime",value:{span:{case:"to",value:n}}}})}function ud(e,t){let{name:n,treatment:r,steps:o,moves:s,runsOnClock:a}=e,i=(d,u)=>[d,te(_,u)],l=i("wait",{advanceTime:{by:"21600s"}});return[...r.length?[i("treat",{treat:{characterId:t}})]:[],...a?[l]:[],i("hit",{recordHit:{characterId:t}}),...o.map(({name:d,label:u})=>i(u,{advanceTime:{[n]:{[d]:{}}}})),...s.map(({name:d,label:u,table:m})=>i(u,{act:{...!m&&{characterId:t},[n]:{[d]:{}}}})),...a?[]:[l]]}function md(e,t,n){if(t.kind.case==="advanceTime"){let f=t.kind.value.span;if(f.case==="by")return[`Wait ${oe(Y(f.value))}`,""];if(f.case==="to")return[`Wait until ${se(Y(f.value))}`,""]}let{kind:r,layout:o,initial:s,targets:a}=new rt(e,t),i=e.sheets.get(a[0]??n),l=(f,g)=>{switch(f.kind){case 6:return d(f.fields,g)||f.label;case 3:return g?f.label:`no ${f.label}`;case 4:return`${f.label}: ${f.choices.find(({name:A})=>A===g)?.label}`;case 5:return`${f.label}: ${oe(parseInt(g))}`;case 9:{let A=i?.injuries.find(({injuryId:y})=>y===g);return A?Ht(A):`injury ${g}`}case 7:case 8:return`${f.label}: ${e.sheets.get(g)?.name??g}`;default:return`${f.label}: ${g}`}},d=(f,g)=>f.flatMap(A=>[g[A.name]??[]].flat().map(y=>l(A,y))).join(" \xB7 "),u=r==="recordHit"?"Hit":o.heading;return[i&&i.characterId!==n?`${u}: ${i.name}`:u,o.game?d(o.game.fields,ae(s,o.game.path)):""]}var pd=3*86400,gd=12,Ks=c`<p class="muted">They show here once the form is filled in.</p>`,Bt=class extends V{constructor(){super(...arguments);this.atOnce=new nt(this);this.later=new nt(this);this.without=new nt(this)}render(){let{kind:n}=this.command;return n.case==="treat"?this.framed(n.value.characterId?this.treatment(n.value.characterId):Ks):n.case==="advanceTime"&&["by","to"].includes(n.value.span.case??"")?this.framed(this.jump()):h}framed(n){let{error:r,trouble:o,stale:s}=this.atOnce,a=r?.reason==="INVALID_FIELD"?Ks:c`<p class="muted">${r?o:"\u2026"}</p>`;return c`<section class="notice stack" aria-label="The odds" aria-live="polite" aria-busy=${s}>
      <h3>The odds</h3>
      ${n||a}
    </section>`}treatment(n){let{mirror:r,command:o}=this,s=ae(L(be(_,o)),["treat",r.ruleset.name]);if(r.ruleset.treatment.some(({name:i,required:l})=>l&&!(i in s)))return Ks;let a=this.atOnce.ask(r,[o],[n]).reply?.forecasts[0];if(a)return c`<div class="row figures">
        ${a.injuries.map(i=>this.change(n,i))}
        ${r.ruleset.runsOnClock?this.outlook(n):h}
      </div>
      ${Kn(a)} ${a.exact?h:c`<p class="small muted">${Jn(a)}</p>`}`}change(n,r){let{injuryId:o,probability:s,treatedProbability:a,levels:i}=r,l=this.mirror.sheets.get(n)?.injuries.find(f=>f.injuryId===o),d=i.find(({level:f})=>f===l?.level)?.probability===1;if(d&&a===Number(l?.treated))return h;let[u,m]=l?[1-s+a,s<1?"treated or gone":"treated"]:[s,"sets in"];return c`<div>
      <p><span class="figure">${we(u)}</span> ${m}</p>
      <p class="small muted">${Ht(r)}${d?"":`: ${oo(r).join(", ")}`}</p>
    </div>`}outlook(n){let{mirror:r,command:o}=this,s=lo(r,pd),a=this.later.ask(r,[o,s],[n]).reply?.forecasts[0],i=this.without.ask(r,[s],[n]).reply?.forecasts[0];return c`<div aria-busy=${this.later.stale}>
      <p><span class="figure">${a?tt(a):"\u2026"}</span> alive in ${oe(pd)}</p>
      <p class="small muted">
        If no more care follows. With none at all: ${i?tt(i):"\u2026"}
      </p>
    </div>`}jump(){let n=this.atOnce.ask(this.mirror,[this.command]).reply?.forecasts;if(!n)return;let r=i=>Ot(i,6),o=n.filter(i=>Ot(i,this.mirror.sheets.get(i.characterId)?.status??1)<1).sort((i,l)=>r(l)-r(i));if(!o.length)return c`<p class="muted">No one's status can change in that time.</p>`;let s=i=>c`<tr title=${Jn(i)}>
        <th scope="row"><bdi>${i.name}</bdi></th>
        <td>${Kn(i,!0)}</td>
        <td>${tt(i)} alive${i.exact?"":" (sampled)"}</td>
      </tr>`,a=o.length-gd;return c`<table>
        <tbody>
          ${o.slice(0,gd).map(s)}
        </tbody>
      </table>
      ${a>0?c`<p class="small muted">And ${a} more, at no greater risk.</p>`:h}`}};Bt.styles=[I,so,E`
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
    `],b([w({attribute:!1})],Bt.prototype,"command",2),Bt=b([v("wl-odds")],Bt);var{I:np}=td,hd=e=>e;var bd=e=>e.strings===void 0,fd=()=>document.createComment(""),Pt=(e,t,n)=>{let r=e._$AA.parentNode,o=t===void 0?e._$AB:t._$AA;if(n===void 0){let s=r.insertBefore(fd(),o),a=r.insertBefore(fd(),o);n=new np(s,a,e,e.options)}else{let s=n._$AB.nextSibling,a=n._$AM,i=a!==e;if(i){let l;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(l=e._$AU)!==a._$AU&&n._$AP(l)}if(s!==o||i){let l=n._$AA;for(;l!==s;){let d=hd(l).nextSibling;hd(r).insertBefore(l,o),l=d}}}return n},ot=(e,t,n=e)=>(e._$AI(t,n),e),rp={},qt=(e,t=rp)=>e._$AH=t,Ad=e=>e._$AH,co=e=>{e._$AR(),e._$AA.remove()};var uo=Ze(class extends ue{constructor(){super(...arguments),this.key=h}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(qt(e),this.key=t),n}});var Ee=Ze(class extends ue{constructor(e){if(super(e),e.type!==ye.PROPERTY&&e.type!==ye.ATTRIBUTE&&e.type!==ye.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!bd(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===H||t===h)return t;let n=e.element,r=e.name;if(e.type===ye.PROPERTY){if(t===n[r])return H}else if(e.type===ye.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(r))return H}else if(e.type===ye.ATTRIBUTE&&n.getAttribute(r)===t+"")return H;return qt(e),t}});var Ds=86400,st=class extends F{constructor(){super(...arguments);this.label="";this.moment=!1;this.required=!1}createRenderRoot(){return this}get inputs(){return[...this.querySelectorAll("input, select")]}updated(n){if(this.value===this.typed&&!n.has("moment"))return;let[r,o]=this.inputs,s=parseInt((this.typed=this.value)??"");if(Number.isNaN(s))[r.value,o.value]=["",this.moment?"00:00":"3600"];else if(this.moment)[r.valueAsNumber,o.valueAsNumber]=[Math.floor(s/Ds)+1,(s%Ds-s%60)*1e3];else{let[,a]=Kr.find(([,i])=>s%i===0);[r.valueAsNumber,o.value]=[s/a,String(a)]}}read(){let[{valueAsNumber:n},r]=this.inputs,o=this.moment?(n-1)*Ds+(r.valueAsNumber||0)/1e3:n*Number(r.value);this.value=this.typed=Number.isNaN(o)?void 0:`${Math.round(o)}s`,this.dispatchEvent(new Event("change"))}render(){return c`<div class="row" @input=${this.read}>
      ${this.moment?c`Day
              <input type="number" min="1" aria-label="${this.label}: day" ?required=${this.required} /> at
              <input type="time" aria-label="${this.label}: time" />`:c`<input
                type="number"
                min="0"
                step="any"
                aria-label=${this.label}
                ?required=${this.required}
              />
              <select aria-label="${this.label}: unit">
                ${Kr.map(([n,r])=>c`<option value=${r}>${n}s</option>`)}
              </select>`}
    </div>`}};b([w()],st.prototype,"value",2),b([w()],st.prototype,"label",2),b([w({type:Boolean})],st.prototype,"moment",2),b([w({type:Boolean})],st.prototype,"required",2),st=b([v("wl-duration")],st);function $s(e,{mirror:t,characterId:n}){switch(e.kind){case 4:return e.choices.map(({name:r,label:o,help:s})=>({value:r,label:C(o),help:s}));case 9:return(t?.sheets.get(n??"")?.injuries??[]).map(({injuryId:r,name:o,location:s})=>({value:r,label:C(s&&!o.includes(s)?`${o} (${s})`:o)}));case 7:case 8:return[...t?.sheets.values()??[]].filter(r=>r.status!==6).filter(r=>e.kind===7||t.rights.actsAs(r.characterId)).map(r=>({value:r.characterId,label:r.name})).sort((r,o)=>r.label.localeCompare(o.label));default:return}}function yd({name:e},{mirror:t}){let n=[...t?.sheets.values()??[]].map(({group:r,profile:o})=>({group:r,...o?.ruleset.value})[e]);return[...new Set(n.filter(r=>typeof r=="string"))].filter(Boolean).sort()}var Ed=12,Sd=e=>e.target.value;function vd({id:e,required:t},n,r,o,s){return c`<label class="chip ${r.value?"":"none"}" title=${r.help||h}>
    <input
      type=${n}
      name=${e}
      ?required=${t&&n==="radio"}
      .checked=${Ee(o)}
      @change=${s}
    />
    <span>${r.label}</span>
  </label>`}function en(e,t,n){let r={value:"",label:e.none??"Leave out"};return e.options.length>Ed?c`<select
      aria-label=${e.label}
      ?required=${e.required}
      @change=${o=>n(Sd(o)||void 0)}
    >
      ${[e.required?{value:"",label:"Choose\u2026"}:r,...e.options].map(({value:o,label:s})=>c`<option value=${o} .selected=${Ee(o===(t??""))}>${s}</option>`)}
    </select>`:c`<div class="row">
    ${[...e.options,...e.required?[]:[r]].map(o=>vd(e,"radio",o,o.value===(t??""),()=>n(o.value||void 0)))}
  </div>`}function Id(e,t,n){let r=e.options.length<=Ed,o=a=>n(t.includes(a)?t.filter(i=>i!==a):[...t,a]),s=e.options.filter(({value:a})=>!t.includes(a));return c`<div class="row">
    ${e.options.filter(({value:a})=>r||t.includes(a)).map(a=>vd(e,"checkbox",a,t.includes(a.value),()=>o(a.value)))}
    ${r?h:c`<select
            aria-label="Add to ${e.label}"
            .value=${Ee("")}
            @change=${a=>o(Sd(a))}
          >
            <option value="">Add…</option>
            ${s.map(({value:a,label:i})=>c`<option value=${a}>${i}</option>`)}
          </select>`}
  </div>`}function z(e,t,n,r){let o=e.filter(s=>r.mirror?.rights.mayFill(s)??!0);return o.map(s=>{let a=`${r.id??""}.${s.name}`;if(!s.oneof)return sp(s,t[s.name],l=>n(ce(t,[s.name],l)),{...r,id:a});let i=o.filter(({oneof:l})=>l===s.oneof);return i[0]===s?op(i,t,n,{...r,id:a}):h})}function op(e,t,n,r){let o=e.find(({name:m})=>m in t),s=o?ce(t,[o.name]):t,a=C(e[0].oneof.replaceAll("_"," ")),i=e.map(({name:m,label:f,help:g})=>({value:m,label:C(f),help:g})),l=!r.lenient&&(e[0].oneof==="kind"||e[0].required),d=(m,f)=>n({...s,[m.name]:f??Qs(m)}),u=m=>m?d(e.find(f=>f.name===m)):n(s);return c`<fieldset class="field wide">
    <legend>${a}</legend>
    ${en({id:`${r.id}:oneof`,label:a,options:i,required:l},o?.name,u)}
    ${o&&o.kind!==3?uo(o,_s({...o,required:!0},t[o.name],m=>d(o,m),r)):h}
    ${mo(o,r)}
  </fieldset>`}function Qs({kind:e}){return e===6?{}:e===3?!0:null}function mo(e,{editing:t}){let n=ro(e?.help??"");return n?c`<p class="help">${t?n.replace(/ Left out\b.*?\.(?= |$)/,""):n}</p>`:h}function sp(e,t,n,r){let o=Un(e.label);if(e.kind===3&&!e.threeWay){let i=l=>n(l.target.checked);return c`<div class="field">
      <label class="flag"
        ><input type="checkbox" .checked=${Ee(t===!0)} @change=${i} />${o}</label
      >
      ${mo(e,r)}
    </div>`}let s=e.repeated?ap(e,t??[],n,r):_s(e,t,n,r);if(e.kind===6&&!e.repeated&&!e.required)return c`<details class="field wide">
      <summary>${o}</summary>
      ${mo(e,r)}${s}
    </details>`;let a=!e.repeated&&Rd(e);return c`<fieldset class="field ${a?"":"wide"}">
    <legend>${o}${e.required&&!r.lenient?c` <small>required</small>`:h}</legend>
    ${s}${mo(e,r)}
  </fieldset>`}function Rd({kind:e,max:t}){return e===1?t<=200:[2,3,5].includes(e)}function ap(e,t,n,r){let o=$s(e,r);return o?.length===0?Gd:o?Id({id:r.id,label:e.label,options:o},t,n):c`
    ${t.map((s,a)=>{let i=l=>n(t.with(a,l??Qs(e)));return c`<div class="item">
        ${_s({...e,required:!0},s,i,{...r,lenient:!1,id:`${r.id}.${a}`})}
        <button
          type="button"
          class="quiet"
          aria-label="Remove from ${e.label}"
          @click=${()=>n(t.toSpliced(a,1))}
        >
          ${x("close")}
        </button>
      </div>`})}
    <button type="button" aria-label="Add to ${e.label}" @click=${()=>n([...t,Qs(e)])}>
      ${x("plus")} Add
    </button>
  `}var Gd=c`<p class="muted">None to choose from.</p>`,ip=[{value:"true",label:"Yes"},{value:"false",label:"No"}];function _s(e,t,n,r){let o=e.required&&!r.lenient,s={id:r.id,label:Un(e.label),required:o,none:r.editing?"No change":void 0},a=t==null||typeof t=="object"?void 0:String(t),i=d=>d.target.value,l=$s(e,r);if(l)return l.length?en({...s,options:l},a,n):Gd;switch(e.kind){case 6:{let d=L(t),u=f=>n(Object.keys(f).length||e.required?f:void 0),m=r.lenient||!(e.required||Object.keys(d).length);return e.fields.length?c`<div class="fields group">
            ${z(e.fields,d,u,{...r,lenient:m})}
          </div>`:c``}case 3:return en({...s,options:ip},a,d=>n(d?d==="true":void 0));case 5:return c`<wl-duration
        .label=${s.label}
        .moment=${e.moment??!1}
        .required=${o}
        .value=${a}
        @change=${d=>n(d.currentTarget.value)}
      ></wl-duration>`;case 2:return c`<input
        type="number"
        aria-label=${s.label}
        min=${e.min}
        max=${e.max}
        ?required=${o}
        .value=${Ee(a??"")}
        @input=${d=>n(i(d)?Number(i(d)):void 0)}
      />`;default:{let d=yd(e,r);return Rd(e)?c`<input
              type="text"
              aria-label=${s.label}
              maxlength=${e.max}
              ?required=${o}
              autocomplete="off"
              list=${d.length?`${s.id}:known`:h}
              .value=${Ee(a??"")}
              @input=${u=>n(i(u)||xd(r))}
            /><datalist id="${s.id}:known">
              ${d.map(u=>c`<option value=${u}></option>`)}
            </datalist>`:c`<textarea
            rows="2"
            aria-label=${s.label}
            maxlength=${e.max}
            ?required=${o}
            .value=${Ee(a??"")}
            @input=${u=>n(i(u)||xd(r))}
          ></textarea>`}}}var xd=e=>e.editing?"":void 0,$n={capture:!0,handleEvent(e){for(let t of e.composedPath())t instanceof HTMLDetailsElement&&(t.open=!0)}};var Se=E`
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
`;var lp=5,js=!1,me=class extends V{constructor(){super(...arguments);this.planning=!1;this.failure="";this.busy=!1}willUpdate(n){(n.has("command")||n.has("targets"))&&(this.draft=new rt(this.mirror,this.command,this.targets))}firstUpdated(){let n=this.renderRoot.querySelector(".fields :is(input, select, textarea):invalid");requestAnimationFrame(()=>(n??this.renderRoot.querySelector(".primary"))?.focus({preventScroll:!n}))}get offersDice(){let{ruleset:n,rights:r}=this.mirror;return!this.planning&&!!this.draft.layout.play&&n.rollsDice&&r.typesFaces}edit(n){Object.assign(this.draft,n),this.requestUpdate()}async submit(n){if(n.preventDefault(),!this.busy){[this.busy,this.failure]=[!0,""];try{if(this.draft.layout.targets&&!this.draft.targets.length)throw new Error("Choose a character first.");this.planning?M(this,"wl-done",this.draft.command):this.offersDice&&js?this.rolling=this.draft.command:M(this,"wl-done",await this.mirror.send(this.draft.command))}catch(r){this.failure=K(r)}finally{this.busy=!1}}}render(){let{layout:n}=this.draft,r=c`<wl-dice
      .mirror=${this.mirror}
      .command=${this.rolling}
      @wl-back=${()=>this.rolling=void 0}
    ></wl-dice>`;return c`${this.rolling?r:h}
      <form class="stack" ?hidden=${!!this.rolling} @submit=${this.submit} @invalid=${$n}>
        ${n.help?c`<p class="muted">${ro(n.help)}</p>`:h}
        <div class="fields">${this.targetField()}${this.fields(!1)}</div>
        <details>
          <summary>More options</summary>
          <div class="fields">${this.fields(!0)}</div>
        </details>
        ${this.planning||!this.mirror.ruleset.rollsDice?h:this.previewed()}
        <div class="stack foot">
          ${this.failure?c`<p class="notice grave" role="alert">${this.failure}</p>`:h}
          <div class="row end">
            ${this.offersDice?c`<label class="flag grow">
                    <input
                      type="checkbox"
                      .checked=${js}
                      @change=${o=>js=o.target.checked}
                    />
                    Real dice
                  </label>`:h}
            <button type="button" @click=${()=>M(this,"wl-cancel")}>Cancel</button>
            <button class="primary" aria-busy=${this.busy}>
              ${this.busy?"Sending\u2026":this.planning?"Add to the plan":n.verb}
            </button>
          </div>
        </div>
      </form>`}previewed(){let n;try{n=this.draft.command}catch{return h}return c`<wl-odds .mirror=${this.mirror} .command=${n}></wl-odds>`}targetField(){let{layout:n,targets:r,initial:o}=this.draft,s=n.targets==="many"&&this.gm;if(!n.targets||o.characterId&&!s)return h;let a=X("who",s?"who (one or several)":"who",7,{repeated:s,required:!s}),i=({who:l=[]})=>this.edit({targets:[l].flat()});return z([a],{who:s?r:r[0]??null},i,{mirror:this.mirror})}fields(n){let{layout:r,request:o,initial:s,targets:a}=this.draft,{own:i=[],game:l={path:[],fields:[]},editing:d}=r,u={mirror:this.mirror,characterId:a[0],editing:d},m=l.fields.filter(y=>this.mirror.rights.mayFill(y)&&this.draft.takes(y)),f=(y,Z)=>y.required||!(y.minor??(r.play&&Z>=lp&&!(y.name in ae(s,l.path)))),g=m.filter(f),A=y=>g.some(Z=>Z===y||y.oneof&&y.oneof===Z.oneof);return[z(i.filter(y=>!!y.minor===n),o,y=>this.edit({request:y}),u),z(m.filter(y=>A(y)!==n),ae(o,l.path),y=>this.edit({request:ce(o,l.path,y)}),{...u,id:"game",lenient:d}),n?z([dd],o,y=>this.edit({request:y}),u):h]}};me.styles=[I,Se],b([w({attribute:!1})],me.prototype,"command",2),b([w({attribute:!1})],me.prototype,"targets",2),b([w({type:Boolean})],me.prototype,"planning",2),b([S()],me.prototype,"failure",2),b([S()],me.prototype,"busy",2),b([S()],me.prototype,"rolling",2),me=b([v("wl-command")],me);var at=class extends F{constructor(){super(...arguments);this.heading=""}firstUpdated(){this.dialog.showModal()}render(){let n=()=>this.dialog.close();return c`<dialog
      aria-labelledby="heading"
      @keydown=${o=>o.stopPropagation()}
      @wl-done=${n}
      @wl-cancel=${n}
      @close=${()=>this.dispatchEvent(new Event("close"))}
    >
      <header>
        <h2 id="heading" class="grow">${this.heading}</h2>
        <button class="quiet" aria-label="Close" @click=${n}>${x("close")}</button>
      </header>
      <slot></slot>
    </dialog>`}};at.styles=[I,E`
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
    `],b([w()],at.prototype,"heading",2),b([Re("dialog")],at.prototype,"dialog",2),at=b([v("wl-dialog")],at);function P(e,t){let n=Object.assign(new at,{heading:e});return eo(t,n),document.body.append(n),new Promise(r=>{let o;n.addEventListener("wl-done",s=>o=s.detail),n.addEventListener("close",()=>{n.remove(),r(o)})})}var tn=class extends F{constructor(){super(...arguments);this.yes=""}render(){return c`<div class="stack">
      <slot></slot>
      <div class="row end">
        <button @click=${()=>M(this,"wl-cancel")}>Cancel</button>
        <button class="primary" @click=${()=>M(this,"wl-done",!0)}>${this.yes}</button>
      </div>
    </div>`}};tn.styles=I,b([w()],tn.prototype,"yes",2),tn=b([v("wl-confirm")],tn);async function it(e,t,n){return!!await P(e,c`<wl-confirm .yes=${n}><div>${t}</div></wl-confirm>`)}var U=(e,t={})=>te(_,{[e]:t});async function ie(e,t,n){let{layout:r,initial:o}=new rt(e,t),a=(r.targets!=="many"||!e.rights.gm)&&e.sheets.get(o.characterId)?.name,i=c`<wl-command .mirror=${e} .command=${t} .targets=${n}></wl-command>`;return go(await P(a?`${r.heading}: ${a}`:r.heading,i))}async function Os(e,t){let n=o=>M(o.target,"wl-cancel"),r=c`<wl-dice
    .mirror=${e}
    .command=${N(_,t)}
    @wl-back=${n}
  ></wl-dice>`;return go(await P("Real dice",r))}async function le(e,t){try{return go(await e.send(t))}catch(n){Ge(n)}}async function po(e,t){let n=e.campaign.position;try{return go(await e.send({kind:{case:"undo",value:{position:t}}}))}catch(r){if(!Ue(r,"UNDO_BLOCKED"))return void Ge(r);let o=r.metadata.positions?.match(/\d+/g)??[],s=`Later play rests on it, and would be undone too: ${o.length===1?"entry":"entries"} ${o.join(", ")}. You can redo it all afterwards.`;return await it(`Undo ${t?`entry ${t}`:"this"}?`,s,"Undo them all")?le(e,{kind:{case:"undo",value:{position:t,cascade:!0,expectedPosition:n}}}):void 0}}function go(e){if(!e)return;let t=e.entry?Zt(e.entry).map(Xn):["Nothing needed doing."];return wt(...t.length>3?[...t.slice(0,2),`And ${j(t.length-2,"more event")}, in the chronicle.`]:t),e}var Cd=(e,t,n)=>{let r=new Map;for(let o=t;o<=n;o++)r.set(e[o],o);return r},nn=Ze(class extends ue{constructor(e){if(super(e),e.type!==ye.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let r;n===void 0?n=t:t!==void 0&&(r=t);let o=[],s=[],a=0;for(let i of e)o[a]=r?r(i,a):a,s[a]=n(i,a),a++;return{values:s,keys:o}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,r]){let o=Ad(e),{values:s,keys:a}=this.dt(t,n,r);if(!Array.isArray(o))return this.ut=a,s;let i=this.ut??=[],l=[],d,u,m=0,f=o.length-1,g=0,A=s.length-1;for(;m<=f&&g<=A;)if(o[m]===null)m++;else if(o[f]===null)f--;else if(i[m]===a[g])l[g]=ot(o[m],s[g]),m++,g++;else if(i[f]===a[A])l[A]=ot(o[f],s[A]),f--,A--;else if(i[m]===a[A])l[A]=ot(o[m],s[A]),Pt(e,l[A+1],o[m]),m++,A--;else if(i[f]===a[g])l[g]=ot(o[f],s[g]),Pt(e,o[m],o[f]),f--,g++;else if(d===void 0&&(d=Cd(a,g,A),u=Cd(i,m,f)),d.has(i[m]))if(d.has(i[f])){let y=u.get(a[g]),Z=y!==void 0?o[y]:null;if(Z===null){let q=Pt(e,o[m]);ot(q,s[g]),l[g]=q}else l[g]=ot(Z,s[g]),Pt(e,o[m],Z),o[y]=null;g++}else co(o[f]),f--;else co(o[m]),m++;for(;g<=A;){let y=Pt(e,l[A+1]);ot(y,s[g]),l[g++]=y}for(;m<=f;){let y=o[m++];y!==null&&co(y)}return this.ut=a,qt(e,l),H}});var Zd=60,dp=9,Ve=class extends V{constructor(){super(...arguments);this.selected="";this.search="";this.group="";this.shown=Zd}render(){let n=Jr(this.board.sheets.values()),r=new Set(n.map(({group:l})=>l)),o=r.size>1?[...r].filter(Boolean).sort():[],s=o.includes(this.group)?this.group:"",a=n.filter(l=>(!s||l.group===s)&&l.name.toLowerCase().includes(this.search.toLowerCase())),i=n.length>=dp||this.search;return c`<div class="stack">
      <header class="row">
        <h2 class="grow">Party</h2>
        ${this.gm?this.commands():h}
      </header>
      <div class="row" ?hidden=${!i&&!o.length}>
        <input
          type="search"
          aria-label="Find a character"
          placeholder="Find…"
          ?hidden=${!i}
          @input=${l=>this.search=l.target.value}
        />
        <select
          aria-label="Group"
          ?hidden=${!o.length}
          @change=${l=>this.group=l.target.value}
        >
          <option value="">All groups</option>
          ${o.map(l=>c`<option value=${l} .selected=${l===s}>${l}</option>`)}
        </select>
      </div>
      <ul class="stack" aria-label="Party">
        ${nn(a.slice(0,this.shown),({characterId:l})=>l,l=>c`<li>${this.card(l)}</li>`)}
      </ul>
      ${a.length?h:c`<p class="empty">${n.length?"No one matches.":"No one is in play yet."}</p>`}
      ${a.length>this.shown?c`<button @click=${()=>this.shown+=Zd}>
              Show more (${j(a.length-this.shown,"other")})
            </button>`:h}
    </div>`}commands(){let n=async()=>{let r=await ie(this.mirror,U("addCharacter"));r?.sheets[0]&&M(this,"wl-select",r.sheets[0].characterId)};return c`<button
        ?hidden=${!this.board.sheets.size}
        @click=${()=>ie(this.mirror,U("recordHit"))}
      >
        ${x("hit")} Hit…
      </button>
      <button aria-label="Add a character" class=${this.board.sheets.size?"":"primary"} @click=${n}>
        ${x("plus")} Add
      </button>`}card(n){let{campaign:r}=this.board,o=n.checks.find(({waiting:s})=>s)??n.checks[0];return c`<button
      class="card ${Je[n.status].tone}"
      aria-current=${n.characterId===this.selected}
      @click=${()=>M(this,"wl-select",n.characterId)}
    >
      <span class="row">
        <bdi class="name">${n.name}</bdi>
        ${this.mirror.rights.owns(n.characterId)?c`<span class="tag plain">Yours</span>`:h}
        ${r.concealedCharacterIds.includes(n.characterId)?c`<span class="tag plain">${x("hidden")}Concealed</span>`:h}
        ${Ct(n.status)}
      </span>
      <span class="small muted">${[n.group,C(n.summary)].filter(Boolean).join(" \xB7 ")}</span>
      ${o?c`<span class="due small"
              >${x(o.waiting?"die":"clock")} ${C(o.purpose)}
              <b>${no(o,r)}</b></span
            >`:h}
    </button>`}};Ve.styles=[I,E`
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
    `],b([w()],Ve.prototype,"selected",2),b([S()],Ve.prototype,"search",2),b([S()],Ve.prototype,"group",2),b([S()],Ve.prototype,"shown",2),Ve=b([v("wl-board")],Ve);var cp={},wd=Ze(class extends ue{constructor(){super(...arguments),this.ot=cp}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((r,o)=>r===this.ot[o]))return H}else if(this.ot===t)return H;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var Vd=6,up={0:"",1:"server dice",2:"seeded dice",3:"real dice",4:"declared"},kd=E`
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
`;function Bd({actor:e,clock:t},n){let r=e?.role===4?"GM":e?.name;return[n||Y(t)?se(Y(t)):"",r].filter(Boolean).join(" \xB7 ")}function Nd(e){let t=Zt(e),n=o=>o.map(s=>mp(s,e)),r=t.length>Vd+1?t.splice(Vd):[];return c`${n(t)}
  ${r.length?c`<details>
          <summary>${j(r.length,"more event")}</summary>
          ${n(r)}
        </details>`:h}
  ${e.redacted&&!t.length?c`<p class="event muted">Something concealed happens.</p>`:h}
  ${e.note?c`<blockquote>${e.note}</blockquote>`:h}`}function mp(e,t){let n=Y(e.clock)!==Y(t.clock);return c`<p class="event">
      ${n?c`<span class="at">${se(Y(e.clock))}</span>`:h} ${Xn(e)}
    </p>
    ${e.rolls.map(pp)}`}function pp({purpose:e,dice:t,faces:n,outcome:r,source:o}){let s=t.slice(0,n.length).map(({sides:a,fromZero:i,reason:l},d)=>{let u=i&&a===100?"d%":`d${a}`;return c`<span class="face" title=${l||h}><small>${u}</small> ${n[d]}</span>`});return c`<p class="roll row" title=${C(e)}>
    ${s}<b>${C(r)}</b><span>· ${up[o]}</span>
  </p>`}var gp=30,hp=["createCampaign","importCampaign","revealDice","conceal","reveal"],ke=class extends V{constructor(){super(...arguments);this.characterId="";this.entries=[];this.nextPageToken="";this.failure="";this.undone=new Map}willUpdate(n){(n.has("mirror")||n.has("characterId")||n.has("past"))&&this.restart()}heard(n){if(!n)return void(this.failure&&this.mirror.connection==="live"&&this.restart());if(!n.entry||n.rereadHistory)return this.restart();let{entry:r}=n;for(let{fact:a}of r.events)if(a.case==="undone"){for(let i of a.value.undone)this.undone.set(i,!0);for(let i of a.value.redone)this.undone.set(i,!1)}let o=!this.characterId||r.events.some(({characterId:a})=>a===this.characterId);if(this.past||!o||r.position<=(this.reading?.toPosition??0n))return;let s=r.events.filter(({characterId:a})=>!this.characterId||[this.characterId,""].includes(a));this.entries=[{...r,events:s},...this.entries]}restart(){this.reading={toPosition:this.board.campaign.position},this.undone=new Map,this.entries=this.entries.filter(({position:n})=>n<=this.reading.toPosition),this.read("")}async read(n){let{reading:r,characterId:o,mirror:s}=this,{toPosition:a}=r,i={campaignId:s.campaignId,characterId:o,toPosition:a,newestFirst:!0,pageSize:gp,pageToken:n};[this.failure,this.nextPageToken]=["",""];try{let l=await s.client.query.listEntries(i);if(r!==this.reading)return;this.entries=[...this.entries.filter(({position:d})=>n||d>a),...l.entries],this.nextPageToken=l.nextPageToken}catch(l){r===this.reading&&(this.failure=K(l))}}render(){let n=this.entries.filter(r=>Zt(r).length||r.redacted||r.note);return c`<div class="stack">
      <header class="row">
        <h2 class="grow">Chronicle</h2>
        <slot></slot>
        ${this.gm?c`<button aria-label="Undo the latest" @click=${()=>po(this.mirror)}>${x("undo")} Undo</button>`:h}
      </header>
      <ol aria-label="Chronicle">
        ${nn(n,({position:r})=>r,r=>this.entry(r))}
      </ol>
      ${this.failure?c`<p class="notice grave">${this.failure} <button @click=${this.restart}>Try again</button></p>`:h}
      ${this.nextPageToken?c`<button @click=${()=>this.read(this.nextPageToken)}>Earlier entries</button>`:h}
    </div>`}entry(n){let r=this.undone.get(n.position)??n.undone,o=n.command?.kind.case??"",s=o==="undo"?"Redo":"Undo";return c`<li class=${r?"undone":""}>
      <span class="position">${n.position}</span>
      <div>
        <div class="row byline">
          <span class="grow small muted">${Bd(n,this.mirror.ruleset.runsOnClock)}</span>
          ${r?c`<span class="tag">Undone</span>`:h}
          ${this.gm&&!r&&!hp.includes(o)?c`<button
                  class="quiet"
                  aria-label="${s} entry ${n.position}"
                  @click=${()=>po(this.mirror,n.position)}
                >
                  ${s}
                </button>`:h}
        </div>
        ${wd([n],()=>Nd(n))}
      </div>
    </li>`}};ke.styles=[I,kd,E`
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
    `],b([w({attribute:"character-id"})],ke.prototype,"characterId",2),b([S()],ke.prototype,"entries",2),b([S()],ke.prototype,"nextPageToken",2),b([S()],ke.prototype,"failure",2),ke=b([v("wl-chronicle")],ke);var fp=[["10 min",600],["1 h",3600],["6 h",21600],["1 day",86400]],rn=class extends V{render(){let{ruleset:t}=this.mirror,{campaign:n}=this.board,r=Y(n.clock),o=t.runsOnClock||[...this.board.sheets.values()].some(({checks:l})=>l.some(({dueAt:d})=>Y(d)>r)),s=o||r>0,a=t.steps.map(({name:l,label:d})=>this.opener(d,U("advanceTime",{[t.name]:{[l]:{}}}))),i=t.moves.filter(({table:l})=>l).map(({name:l,label:d})=>this.opener(d,U("act",{[t.name]:{[l]:{}}})));return c`<div class="row bar">
        <p class="row now">
          ${s?c`<span class="reading" role="timer" aria-label="Game time">${se(r)}</span>`:h}
          <span class=${s?"muted":"reading"}
            >${C(n.summary)||(s?h:"Play has not begun")}</span
          >
        </p>
        <div class="row commands" role="group" aria-label="Time">
          ${this.gm&&o?this.jumps():h} ${a} ${i}
          ${this.gm?c`<button
                  aria-label="Move the clock"
                  title="Move the clock"
                  @click=${()=>ie(this.mirror,U("advanceTime",{by:"3600s"}))}
                >
                  ${x("clock")}
                </button>`:h}
        </div>
      </div>
      ${n.target?this.stopped(Y(n.target)):h}`}advance(t){return le(this.mirror,U("advanceTime",t))}jumps(){return fp.map(([t,n])=>c`<button aria-label="Advance ${oe(n)}" @click=${()=>this.advance({by:`${n}s`})}>
          +${t}
        </button>`)}opener(t,n){return this.offers(n)?c`<button @click=${()=>ie(this.mirror,n)}>${C(t)}</button>`:h}stopped(t){let n=[...this.board.sheets.values()].some(({checks:r})=>r.some(({waiting:o})=>o));return c`<div class="notice row">
      <span class="grow">${x("clock")} The clock stopped on its way to <b>${se(t)}</b>.</span>
      ${this.gm?c`<button
              class=${n?"":"primary"}
              @click=${()=>this.advance({resume:!0,rollWaiting:n})}
            >
              ${n?"Roll for everyone and resume":"Resume"}
            </button>`:h}
    </div>`}};rn.styles=[I,E`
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
    `],rn=b([v("wl-clock")],rn);var on=class extends V{render(){let{connection:t,error:n}=this.mirror,r={live:void 0,lost:c`<b>Connection lost.</b> Reconnecting… What you see may be out of date.`,ended:c`<b>Disconnected.</b> ${n&&K(n)}`}[t];return c`<div role="alert">
      ${r?c`<p class="notice grave">${x("warning")} ${r}</p>`:h}
    </div>`}};on.styles=[I,E`
      p {
        margin-bottom: 10px;
      }
    `],on=b([v("wl-connection")],on);var Md=({reply:e})=>Y(e.endClock)-Y(e.clock);function Wd(e){let t=e.some(Md),n=l=>t?Md(l):l.steps+1,r=Math.max(...e.map(n)),o=l=>100*l/r,s=l=>{let d=l.forecast.deaths.map(({clock:u,step:m,probability:f})=>{let g=t?Y(u)-Y(l.reply.clock):m;return`H${o(g)}V${100*f}`});return Rt`<path class="plan-${l.letter}" d="M0 0${d.join("")}H${o(n(l))}" />`},a=e.map(({letter:l,forecast:d})=>`plan ${l} ends at ${tt(d)}`),i=t?["Now",oe(Math.round(r/2)),oe(r)]:["Now",`After ${j(r-1,"step")}`];return c`<figure class="chart small muted">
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
    <div class="marks" aria-hidden="true">${i.map(l=>c`<span>${l}</span>`)}</div>
  </figure>`}var ho=e=>c`<svg class="swatch" viewBox="0 0 24 4" aria-hidden="true">
    <path class="plan-${e}" d="M0 2H24" />
  </svg>`,Yd=E`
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
`;var Fd=6;function Ud(e){let t=e.map(({forecast:l})=>l),n=(l,d)=>c`<tr>
      <th scope="row">${l}</th>
      ${t.map(u=>c`<td>${d(u)}</td>`)}
    </tr>`,r=(l,d)=>t.some(d)?n(l,u=>we(d(u),u.exact)):h,o=l=>n(`${l.injuryId?"":"New: "}${Ht(l)}`,({injuries:d})=>{let u=d.find(m=>Xd(l,m));return u?oo(u).map(m=>c`<div>${m}</div>`):"\u2013"}),s=t.flatMap(({injuries:l})=>l),a=Ld(s.filter(({injuryId:l})=>!l).sort((l,d)=>d.probability-l.probability)),i=a.length-Fd;return c`<table aria-label="How each plan may end">
    <thead>
      <tr>
        <td></td>
        ${e.map(({letter:l})=>c`<th scope="col">${l} ${ho(l)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${Object.entries(Je).map(([l,{word:d}])=>r(d,u=>Ot(u,Number(l))))}
      ${r("Infection",({infectionProbability:l})=>l)}
      ${Ld(s.filter(({injuryId:l})=>l)).map(o)}
      ${a.slice(0,Fd).map(o)}
      ${i>0?n(c`<span class="muted">And ${i} more</span>`,()=>""):h}
      ${n("Odds",Jn)}
    </tbody>
  </table>`}var Xd=(e,t)=>e.injuryId===t.injuryId&&e.name===t.name&&e.location===t.location,Ld=e=>e.filter((t,n)=>e.findIndex(r=>Xd(t,r))===n);var Qn=["A","B","C","D"],bp=[3,12,24,72,168,720].map(e=>e*3600),Hs=2,Ke=class extends V{constructor(){super(...arguments);this.characterId="";this.open=!1;this.horizon=3*86400;this.kept=new Map;this.questions=Qn.map(()=>new nt(this))}get plans(){return this.kept.get(this.characterId)??[[],[]]}set plans(n){this.kept.set(this.characterId,n),this.requestUpdate()}willUpdate(n){if(n.has("characterId"))for(let r of this.questions)r.forget()}render(){let n=this.mirror.sheets.get(this.characterId);if(this.past||!n||n.status===6)return h;let r=o=>this.open=o.target.open;return c`<details .open=${this.open} @toggle=${r}>
      <summary>
        <h3>Forecast</h3>
        <span class="small">Compare plans before anyone rolls</span>
      </summary>
      ${this.open?this.unfolded():h}
    </details>`}unfolded(){let{mirror:n,characterId:r,plans:o}=this,{runsOnClock:s}=n.ruleset,a=lo(n,s?this.horizon:0),i=o.flatMap((u,m)=>{if(m&&!u.length)return[];let{reply:f}=this.questions[m].ask(n,[...u,a],[r]),g=Qn[m];return f?[{letter:g,steps:u.length,reply:f,forecast:f.forecasts[0]}]:[]}),d={id:"horizon",label:"Look ahead",options:bp.map(u=>({value:String(u),label:oe(u)})),required:!0};return c`<div class="stack">
      ${s?c`<fieldset class="field">
              <legend>Look ahead</legend>
              ${en(d,String(this.horizon),u=>this.horizon=Number(u))}
            </fieldset>`:h}
      <div class="plans">${o.map((u,m)=>this.card(u,m))}</div>
      <div class="row" ?hidden=${o.length===Qn.length}>
        <button @click=${()=>this.plans=[...o,[]]}>${x("plus")} Another plan</button>
      </div>
      <div class="stack" aria-busy=${this.questions.slice(0,o.length).some(({stale:u})=>u)}>
        ${i.some(({forecast:u})=>u.deaths.some(({probability:m})=>m>=jt))?Wd(i):h}
        ${i.length?Ud(i):h}
      </div>
    </div>`}card(n,r){let o=Qn[r],s=this.questions[r],a=r>0&&!n.length;a&&s.forget();let i=()=>this.plans=this.plans.toSpliced(r,1);return c`<section class="plan" aria-label="Plan ${o}">
      <header class="row">
        <b>Plan ${o}</b><span class="grow">${ho(o)}</span>
        <button class="quiet" aria-label="Remove plan ${o}" ?hidden=${!r} @click=${i}>
          ${x("close")}
        </button>
      </header>
      ${n.length?c`<ol>
              ${n.map((l,d)=>this.step(r,d))}
            </ol>`:c`<p class="muted">${a?"No steps yet.":"Do nothing."}</p>`}
      ${r?this.adder(r):h}
      <div class="result" aria-live="polite" aria-busy=${s.stale}>
        ${a?h:Ap(s)}
      </div>
    </section>`}step(n,r){let o=this.plans[n],[s,a]=md(Js(this.mirror),o[r],this.characterId),i=this.questions[n].reply?.skips.find(({step:d})=>d===r+1),l=()=>this.plans=this.plans.with(n,o.toSpliced(r,1));return c`<li>
      <div class="grow">
        ${r+1}. ${s}
        <p class="small muted">${C(a)}</p>
        ${i?c`<p class="small">Skipped ${we(i.probability)} of the time: ${i.reason}.</p>`:h}
      </div>
      <button class="quiet" aria-label="Remove step ${r+1}" @click=${l}>${x("close")}</button>
    </li>`}adder(n){let r=ud(this.mirror.ruleset,this.characterId).map(([o,s])=>c`<button @click=${()=>this.addStep(n,o,s)}>
          ${x("plus")} ${C(o)}
        </button>`);return c`<div class="adder small" role="group" aria-label="Add a step">
      <div class="row">${r.slice(0,Hs)}</div>
      <details ?hidden=${r.length<=Hs}>
        <summary>Other steps</summary>
        <div class="row">${r.slice(Hs)}</div>
      </details>
    </div>`}async addStep(n,r,o){let s=c`<wl-command
      planning
      .mirror=${Js(this.mirror)}
      .command=${o}
    ></wl-command>`,a=await P(`Plan ${Qn[n]}: ${r.toLowerCase()}`,s);if(!a)return;let i=a.kind.case==="batch"?a.kind.value.commands:[a];this.plans=this.plans.with(n,[...this.plans[n],...i])}};Ke.styles=[I,Se,so,Yd,E`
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
    `],b([w({attribute:"character-id"})],Ke.prototype,"characterId",2),b([S()],Ke.prototype,"open",2),b([S()],Ke.prototype,"horizon",2),Ke=b([v("wl-forecast")],Ke);function Ap({reply:e,error:t,refusedStep:n,trouble:r}){if(t)return c`<p class="notice grave small">${n&&`Step ${n}: `}${r}</p>`;let o=e?.forecasts[0];return c`<p><span class="figure">${o?tt(o):"\u2026"}</span> alive</p>
    ${o&&Kn(o,!0)}`}var zs=4,sn=class extends V{heard(t){t?.entry?.events.some(({fact:r,characterId:o})=>r.case==="checkWaiting"&&this.mirror.rights.owns(o))&&requestAnimationFrame(()=>this.scrollIntoView({block:"nearest"}))}render(){let{rights:t}=this.mirror,n=[...this.board.sheets.values()].flatMap(r=>r.checks.filter(({waiting:o})=>o).slice(0,1).map(o=>({sheet:r,check:o}))).sort((r,o)=>Number(t.owns(o.sheet.characterId))-Number(t.owns(r.sheet.characterId)));return c`<ul aria-label="Waiting rolls" aria-live="polite">
        ${nn(n.slice(0,zs),({sheet:r})=>r.characterId,({sheet:r,check:o})=>this.roll(r,o))}
      </ul>
      ${n.length>zs?c`<p class="muted">And ${j(n.length-zs,"more roll")}.</p>`:h}`}roll({characterId:t,name:n},{checkId:r,purpose:o}){let s=U("recordRoll",{characterId:t,checkId:r}),a=this.offers(s);return c`<li class="notice row ${a?"warn":"plain"}">
      <span class="grow"
        >${x("die")} <b><bdi>${n}</bdi></b> has a roll to make: ${o}</span
      >
      ${a?c`<button
                ?hidden=${!this.mirror.rights.typesFaces}
                @click=${()=>Os(this.mirror,s)}
              >
                Type real dice
              </button>
              <button class="primary" @click=${()=>le(this.mirror,s)}>Roll now</button>`:h}
    </li>`}};sn.styles=[I,E`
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
    `],sn=b([v("wl-rolls")],sn);var yp=["ma","st","ag","av"],Td=E`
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
`;function Jd(e,{sheet:t,board:n}){let r=t.profile?.ruleset.case==="bloodbowl"?t.profile.ruleset.value:void 0,o=[...n.sheets.values()].flatMap(l=>l.ruleset.case==="bloodbowl"?[{mate:l,line:l.ruleset.value}]:[]).filter(({line:l})=>l.team.toLowerCase()===e.team.toLowerCase()).sort((l,d)=>l.mate.name.localeCompare(d.mate.name)),s=o.flatMap(({line:l})=>l.match??[]).sort((l,d)=>d.number-l.number)[0],a=l=>o.filter(({mate:d,line:u})=>(s?u.plays:d.status<5&&u.chanceToPlay>0)===l).map(({mate:d,line:u})=>c`<button
            class="player"
            aria-current=${d===t}
            @click=${m=>M(m.target,"wl-select",d.characterId)}
          >
            ${d.name}<small>${Ep(d,u)}</small>
          </button>`),i=a(!1);return c`<figure aria-label="Line-up">
    <dl class="stats">
      ${yp.map(l=>{let d=r?.[l]??e[l];return c`<div>
          <dt class="eyebrow">${l}</dt>
          <dd>
            ${e[l]} ${d===e[l]?h:c`<s title="Before losses">${d}</s>`}
          </dd>
        </div>`})}
    </dl>
    <div>
      <p class="eyebrow">
        ${s?`Playing \xB7 match ${s.number}, ${s.away?"away":"at home"}`:"Ready to play"}
      </p>
      <div class="row pitch">${a(!0)}</div>
    </div>
    ${i.length?c`<div>
            <p class="eyebrow">Out</p>
            <div class="row dugout">${i}</div>
          </div>`:h}
  </figure>`}function Ep({status:e},t){return e>=5?e===6?"dead":"retired":t.outForSeason?"misses the season":t.matchesToMiss?`misses ${j(t.matchesToMiss,"more match","more matches")}`:t.chanceToPlay<100?`${t.chanceToPlay}% for the next`:t.reason||(t.missesNextAway?"misses the next away":"")}var Sp=100,Dd=E`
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
`;function $d({fortitudeRow:e,injuryRow:t,rowsLost:n,turnsLeft:r}){return c`<figure aria-label="Master Table">
    ${e&&Kd(n?`Fortitude, ${j(n,"row")} lost`:"Fortitude",e)}
    ${t&&t.number!==e?.number?Kd("Against injury",t):h}
    ${r?c`<p class="notice grave">Dead in <b>${j(r,"turn")}</b> without aid.</p>`:h}
  </figure>`}function Kd(e,{label:t,redFrom:n,blueFrom:r,yellowFrom:o}){let s=[{color:"Black",from:0,until:n},{color:"Red",from:n,until:r},{color:"Blue",from:r,until:o},{color:"Yellow",from:o,until:Sp}].filter(({from:a,until:i})=>i>a);return c`<div>
    <p class="eyebrow">${e} · row ${t}</p>
    <div class="bands">
      ${s.map(({color:a,from:i,until:l})=>c`<span class=${a} style="flex: ${l-i}"></span>`)}
    </div>
    <div class="key">
      ${s.map(({color:a,from:i,until:l})=>c`<span><i class="swatch ${a}"></i> <b>${a}</b> ${i===l-1?i:`${i}\u2013${l-1}`}</span>`)}
    </div>
  </div>`}var _n=(e,t)=>Array.from({length:e},(n,r)=>t(r));var vp=12,Ip=2,Qd=E`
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
`;function _d({capacity:e,wounds:t,dyingAt:n,onTeam:r},{sheet:o,board:s}){let a=s.campaign.shared?.ruleset,i=a?.case==="r10"?a.value.momentum:0,l=d=>{let u=d+1>=n,m=o.injuries[d];if(!m)return c`<span class="slot ${u?"deadly":""}"
        >${u?c`${x("pulse")} dying`:c`<b>${d+1}</b>`}</span
      >`;let f=m.level===Ip;return c`<span class="slot taken ${u?"grave":f?"bad":"warn"}" title=${m.name}>
      ${x(u?"pulse":f?"hit":"drop")} ${f?"serious":"minor"}
    </span>`};return c`<figure aria-label="Capacity track">
    <div>
      <p class="eyebrow">Wounds · ${t} of ${e}</p>
      <div class="row">${_n(Math.max(n,t),l)}</div>
    </div>
    ${r?c`<div>
            <p class="eyebrow">The team's Momentum</p>
            <div class="row momentum">
              <b>${i}</b>${_n(Math.min(i,vp),()=>c`<span class="pip"></span>`)}
            </div>
          </div>`:h}
  </figure>`}var jd=E`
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
`;function Od(e){return c`<figure aria-label="Harm boxes">
    ${fo("Trauma","grave",e.traumas,e.traumaBoxes)}
    ${fo("Severe Wounds","bad",e.severeWounds,e.severeBoxes)}
    ${fo("Minor Wounds","warn",e.minorWounds)} ${fo("Conditions","plain",e.conditions)}
  </figure>`}function fo(e,t,n,r=0){return!n.length&&!r?h:c`<div class=${t}>
    <p class="eyebrow">${e}${r?` \xB7 ${n.length} of ${r}`:h}</p>
    <div class="boxes ${r?"":"loose"}">
      ${_n(Math.max(r,n.length),o=>xp(n[o]))}
    </div>
  </div>`}function xp(e){return e?c`<div class="box filled">
    ${e.name}<small>${e.mitigated?"mitigated":e.invoked?"invoked":h}</small>
  </div>`:c`<div class="box small">free</div>`}var Hd="M62 76c-11 2-16 10-18 22l-6 44-9 46 13 3 13-45 7-28z",zd="M70 186l28 14-4 68-3 70H77l-6-68-5-50z",Pd="M28 192l13 3 1 12-5 17-12 1-4-13z",qd="M77 342h14l2 18H67l1-7z",Rp="matrix(-1 0 0 1 200 0)",Gp=[{location:1,name:"head",right:"M100 6c13 0 20 9 20 22 0 15-9 26-20 26S80 43 80 28c0-13 7-22 20-22z",mark:[100,29]},{location:2,name:"neck",right:"M90 55q10 6 20 0l1 9 10 6H79l10-6z",mark:[100,64]},{location:3,name:"chest",right:"M66 74h68v42l-4 18H70l-4-18z",mark:[100,104]},{location:4,name:"abdomen",right:"M71 138h58l-1 18 2 25-30 15-30-15 2-25z",mark:[100,163]},{location:7,name:"right arm",right:Hd,mark:[49,126]},{location:6,name:"left arm",left:Hd,mark:[151,126]},{location:9,name:"right leg",right:zd,mark:[82,244]},{location:8,name:"left leg",left:zd,mark:[118,244]},{location:10,name:"hands and feet",left:Pd+qd,right:Pd+qd,mark:[31,209]},{location:5,name:"back",right:"M152 286l13-5h10l13 5-3 26-2 22h-26l-2-22zM170 285v45",mark:[170,308]}],ec=E`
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
`;function tc({wounds:e,penalty:t},{hit:n}){let r=Gp.map(({location:o,name:s,left:a,right:i,mark:[l,d]})=>{let u=e.find(A=>A.location===o),m=u?`Level ${u.level}, ${u.care?"treated":"untreated"}`:"no wound",f=()=>n?.({location:Ti(Sl,o)}),g=A=>{A.key!=="Enter"&&A.key!==" "||(A.preventDefault(),f())};return Rt`<g class=${u?`wounded ${u.care?"good":"grave"}`:""} style="--level: ${u?.level??0}"
      role=${n?"button":"img"} tabindex=${n?0:h} @click=${f} @keydown=${g}>
      <title>${s}: ${m}</title>
      ${i&&Rt`<path d=${i} />`}
      ${a&&Rt`<path d=${a} transform=${Rp} />`}
      ${u&&Rt`<circle cx=${l} cy=${d} r="11" /><text x=${l} y=${d}>${u.level}</text>`}
    </g>`});return c`<figure class="body-map" aria-label="Body map">
    <svg viewBox="0 0 200 366">
      ${r}
      <g aria-hidden="true">
        <text x="30" y="60">R</text>
        <text x="170" y="60">L</text>
        <text x="170" y="346">back</text>
      </g>
    </svg>
    <figcaption class="small muted">
      ${t?c`<b>${to(t)}</b> to every roll`:"No penalty"}
    </figcaption>
  </figure>`}function nc(e){let t=e.sheet.ruleset;switch(t.case){case"survival":return tc(t.value,e);case"rustpunk":return Od(t.value);case"r10":return _d(t.value,e);case"bloodbowl":return Jd(t.value,e);case"fourcolor":return $d(t.value);default:return h}}var rc=[E`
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
  `,ec,jd,Qd,Td,Dd];var Nt=class extends V{constructor(){super(...arguments);this.expanded=!1}render(){let{characterId:n,status:r,checks:o,actions:s,injuries:a,conditions:i}=this.sheet,{ruleset:l}=this.mirror,d=r!==6&&!o.some(({waiting:y})=>y),u=r!==1||a.length>0||i.length>0,m=[d&&this.button("Hit",U("recordHit",{characterId:n}),"hit",!0),d&&u&&l.treatment.length>0&&this.button("Treat",U("treat",{characterId:n}),"cross"),d&&l.roll.length>0&&this.button("Roll",U("recordRoll",{characterId:n}),"die")].filter(Boolean),g=[...l.moves.filter(({table:y})=>d&&!y).map(({name:y,label:Z})=>this.button(C(Z),U("act",{characterId:n,[l.name]:{[y]:{}}}))),...this.gm?this.upkeep():[]].filter(Boolean),A=s.map(({label:y,command:Z})=>this.button(y,Z)).filter(Boolean);return c`<div class="stack">
      <div class="row" ?hidden=${!m.length&&!g.length}>
        ${m}
        <button
          ?hidden=${!g.length}
          aria-expanded=${this.expanded}
          @click=${()=>this.expanded=!this.expanded}
        >
          ${this.expanded?"Less":"More\u2026"}
        </button>
      </div>
      ${this.expanded&&g.length?c`<div class="row">${g}</div>`:h}
      ${A.length?c`<div class="row suggested" role="group" aria-label="Suggested">${A}</div>`:h}
    </div>`}button(n,r,o,s=!1){if(this.offers(r))return c`<button class=${s?"primary":""} @click=${()=>ie(this.mirror,r)}>
      ${o&&x(o)} ${n}
    </button>`}upkeep(){let{characterId:n,name:r,group:o,askForRolls:s,profile:a}=this.sheet,i=a?L(be(Yr,a)):{},l=this.mirror.campaign.concealedCharacterIds.includes(n),d=(u,m)=>c`<button @click=${()=>le(this.mirror,U(m,{characterId:n}))}>${u}</button>`;return[this.button("Correct",U("correct",{characterId:n})),this.button("Edit",U("updateCharacter",{characterId:n,name:r,group:o,askForRolls:s,...i})),l?void 0:d("Conceal","conceal"),d("Archive","archiveCharacter")]}};Nt.styles=[I,E`
      .stack {
        gap: 8px;
      }
      .suggested button {
        border-style: dashed;
        text-align: start;
      }
    `],b([w({attribute:!1})],Nt.prototype,"sheet",2),b([S()],Nt.prototype,"expanded",2),Nt=b([v("wl-sheet-actions")],Nt);var Mt=class extends V{constructor(){super(...arguments);this.characterId=""}render(){let{characterId:n,board:r}=this,o=r.sheets.get(n);if(!o)return c`<p class="empty">
        ${this.past?"They were not in play then.":"They are not in play."}
      </p>`;let s=a=>{ie(this.mirror,U("recordHit",{characterId:n,[r.campaign.ruleset]:{...a}}))};return c`<article class="stack">
      <header>
        <p class="eyebrow">${o.group}</p>
        <div class="row">
          <h2><bdi>${o.name}</bdi></h2>
          ${Ct(o.status)}
        </div>
        <p class="muted">${C(o.summary)}</p>
      </header>
      ${r.campaign.concealedCharacterIds.includes(n)?this.concealed():h}
      ${this.past?h:c`<wl-sheet-actions .mirror=${this.mirror} .sheet=${o}></wl-sheet-actions>`}
      <div class="body">
        ${nc({sheet:o,board:r,hit:this.gm?s:void 0})}
        <div class="stack">
          ${o.conditions.length?c`<div class="row" role="group" aria-label="Conditions">
                  ${o.conditions.map(a=>c`<span class="tag bad">${C(a)}</span>`)}
                </div>`:h}
          ${bo("Injuries",o.injuries.map(Cp))}
          ${bo("Coming due",o.checks.map(a=>this.check(a)))}
          ${bo("Modifiers",o.modifiers.map(Zp))} ${bo("Figures",this.figures(o))}
        </div>
      </div>
      <slot></slot>
    </article>`}concealed(){let n=()=>le(this.mirror,U("reveal",{characterId:this.characterId}));return c`<div class="notice row">
      <span class="grow">${x("hidden")} Concealed: only GMs see this sheet as it is.</span>
      <button ?hidden=${!this.gm} @click=${n}>Reveal</button>
    </div>`}figures({profile:n}){let{name:r,character:o}=this.mirror.ruleset,s=ae(L(n&&be(Yr,n)),[r]),a=(l,d)=>c`<span><bdi>${l}</bdi> <b>${d}</b></span>`,i=o.flatMap(({name:l,label:d,addingOnly:u})=>{let m=u?void 0:s[l];return Array.isArray(m)?m.map(L).map(f=>a(f.name,f.value)):m!==!0&&typeof m!="number"?[]:a(Un(d),m===!0?x("check"):m)});return i.length?[c`<li class="figures">${i}</li>`]:[]}check(n){return c`<li>
      <span class="grow">${C(n.purpose)}</span>
      <span class="when">
        <b>${no(n,this.board.campaign)}</b>
        <p class="small muted" ?hidden=${n.waiting}>${se(Y(n.dueAt))}</p>
      </span>
    </li>`}};Mt.styles=[I,rc,E`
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
    `],b([w({attribute:"character-id"})],Mt.prototype,"characterId",2),Mt=b([v("wl-sheet")],Mt);function bo(e,t){return t.length?c`<section>
    <h3>${e}</h3>
    <ul aria-label=${e}>
      ${t}
    </ul>
  </section>`:h}function Cp({name:e,location:t,level:n,treated:r,effects:o}){return c`<li>
    <span class="level ${r?"good":"grave"}"
      >${n?c`<span class="unseen">Level</span> ${n}`:"\u2022"}</span
    >
    <div class="grow">
      <b>${C(e)}</b> <span class="muted">${t&&`(${t})`}</span>
      ${r?c`<span class="tag good">${x("cross")}Treated</span>`:h}
      <p class="small muted">${C(o.join(" \xB7 "))}</p>
    </div>
  </li>`}function Zp({value:e,reason:t,appliesTo:n}){return c`<li>
    <b class="amount">${to(e)}</b
    ><span>${C(n)} <span class="muted">(${t})</span></span>
  </li>`}var Wt=class extends V{async travel(t){let n=this.wanted!==void 0;if(this.wanted=t,!n){try{for(let r;r!==this.wanted;)r=this.wanted,M(this,"wl-travel",r<this.mirror.campaign.position?await this.mirror.at(r):void 0)}catch(r){Ge(r)}this.wanted=void 0}}render(){let t=this.mirror.campaign.position,n=this.wanted??this.board.campaign.position,r=n<t?`${n} of ${t}`:"Now";return c`<div>
      <label class="eyebrow" for="slider">Rewind</label>
      <input
        id="slider"
        class="grow"
        type="range"
        min="1"
        max=${t}
        aria-valuetext=${r}
        .value=${Ee(String(n))}
        @input=${o=>this.travel(BigInt(o.target.value))}
      />
      <output class="small" aria-hidden="true">${r}</output>
    </div>`}};Wt.styles=[I,E`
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
    `],b([S()],Wt.prototype,"wanted",2),Wt=b([v("wl-timeline")],Wt);var wp=X("campaignId","id",1,{max:128n,help:"Left out: the one in the archive."}),Be=class extends F{constructor(){super(...arguments);this.request={};this.failure="";this.busy=!1}async submit(n){if(n.preventDefault(),!this.busy){[this.busy,this.failure]=[!0,""];try{let r=this.request.campaignId;M(this,"wl-done",await this.client.importCampaign(this.picker.files[0],r))}catch(r){this.failure=K(r)}finally{this.busy=!1}}}render(){return c`<form class="stack" @submit=${this.submit}>
      <div class="fields">
        <fieldset class="field wide">
          <legend>Archive <small>required</small></legend>
          <input type="file" required aria-label="Archive" />
          <p class="help">An exported campaign. Its whole history is verified on the way in.</p>
        </fieldset>
        ${z([wp],this.request,n=>this.request=n,{})}
      </div>
      <div class="stack foot">
        ${this.failure?c`<p class="notice grave" role="alert">${this.failure}</p>`:h}
        <div class="row end">
          <button type="button" @click=${()=>M(this,"wl-cancel")}>Cancel</button>
          <button class="primary" aria-busy=${this.busy}>${this.busy?"Verifying\u2026":"Import"}</button>
        </div>
      </div>
    </form>`}};Be.styles=[I,Se,E`
      ::file-selector-button {
        margin-inline-end: 12px;
        padding: 0;
        border: 0;
        background: none;
        color: var(--accent);
        font: inherit;
        font-weight: 600;
        cursor: pointer;
      }
    `],b([w({attribute:!1})],Be.prototype,"client",2),b([S()],Be.prototype,"request",2),b([S()],Be.prototype,"failure",2),b([S()],Be.prototype,"busy",2),b([Re("[type=file]")],Be.prototype,"picker",2),Be=b([v("wl-import")],Be);var Ao="woundledger.token",yo="woundledger.scheme",oc=()=>new URLSearchParams(location.hash.slice(1));function sc(){let e=oc(),t=e.get("token");t!==null&&(Ps(t),e.delete("token"),history.replaceState(null,"",e.size?`#${e.toString()}`:location.pathname))}function ac(){let e=sessionStorage.getItem(Ao)??localStorage.getItem(Ao)??"";return sessionStorage.setItem(Ao,e),e}function Ps(e){for(let t of[sessionStorage,localStorage])t.setItem(Ao,e)}var qs=()=>new URL(".",location.href).href,ic=e=>`${qs()}#${new URLSearchParams({token:e}).toString()}`,Eo=e=>`#${new URLSearchParams({campaign:e}).toString()}`,ea=()=>oc().get("campaign")??"";function ta(){document.documentElement.style.colorScheme=localStorage.getItem(yo)??""}function lc(){localStorage.getItem(yo)?localStorage.removeItem(yo):localStorage.setItem(yo,matchMedia("(prefers-color-scheme: dark)").matches?"light":"dark"),ta()}var So=E`
  .masthead {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 54px;
    padding: 10px 16px 6px;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  .masthead img {
    display: block;
    margin-right: 8px;
  }
  .masthead h1,
  .masthead p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .masthead > :not(.grow) {
    flex: none;
  }
`,Yt=c`<img src="icon.svg" alt="" width="32" height="32" />`,vo=c`<button
  class="quiet"
  aria-label="Switch between light and dark"
  title="Light or dark"
  @click=${lc}
>
  ${x("contrast")}
</button>`;var dc=[X("clock","starting time",5,{moment:!0,help:"Left out: Day 1 00:00."}),X("campaignId","id",1,{max:128n,help:"Left out: made from the name."})],Vp=X("diceSeed","dice seed",1,{help:"Makes the rolls repeat. Left out: secret, provable dice."}),ve=class extends F{constructor(){super(...arguments);this.taken=new Set;this.request={requestId:Pe()};this.settings={};this.failure=""}firstUpdated(){this.renderRoot.querySelector("input")?.focus()}async submit(n){n.preventDefault();let r=Tn(this.request.name,this.taken),o=L(Vt({campaignId:r,...this.request,[this.ruleset.name]:this.settings}));try{M(this,"wl-done",await this.client.campaigns.createCampaign(te(Il,o)))}catch(s){this.failure=K(s)}}render(){let n=s=>this.request=s,[r,o]=this.ruleset.rollsDice?[[kt,Dn],[...dc,Vp]]:[[kt],dc];return c`<form class="stack" @submit=${this.submit} @invalid=${$n}>
      <div class="fields">
        ${z(r,this.request,n,{})}
        ${z(this.ruleset.settings,this.settings,s=>this.settings=s,{})}
      </div>
      <details>
        <summary>More options</summary>
        <div class="fields">${z(o,this.request,n,{})}</div>
      </details>
      <div class="stack foot">
        ${this.failure?c`<p class="notice grave" role="alert">${this.failure}</p>`:h}
        <div class="row end">
          <button type="button" @click=${()=>M(this,"wl-cancel")}>Cancel</button>
          <button class="primary">Create campaign</button>
        </div>
      </div>
    </form>`}};ve.styles=[I,Se],b([w({attribute:!1})],ve.prototype,"client",2),b([w({attribute:!1})],ve.prototype,"ruleset",2),b([w({attribute:!1})],ve.prototype,"taken",2),b([S()],ve.prototype,"request",2),b([S()],ve.prototype,"settings",2),b([S()],ve.prototype,"failure",2),ve=b([v("wl-new-campaign")],ve);var cc={timeoutMs:0},an=class extends V{constructor(){super(...arguments);this.busy=!1}async work(n){[this.busy,this.finding]=[!0,{tone:"plain",text:"Reading the whole history\u2026"}],this.finding=await n().catch(r=>({tone:"grave",text:K(r)})),this.busy=!1}async verify(){let{client:n,campaignId:r}=this.mirror;return ra(await n.audit.verifyCampaign({campaignId:r},cc))}async save(){let{client:n,campaignId:r}=this.mirror,o=[];for await(let{chunk:s,summary:a}of n.audit.exportCampaign({campaignId:r},cc)){if(o.push(s.slice()),!a)continue;let i=URL.createObjectURL(new Blob(o));Object.assign(document.createElement("a"),{href:i,download:`${r}.wla`}).click(),URL.revokeObjectURL(i);let l=a.revealableRolls?" Reveal the dice's secret first if it should prove the rolls.":"";return{tone:"good",text:`Exported ${na(a.position)}.${l}`}}throw new Error("The export was cut short. Try again.")}render(){let{campaignId:n,position:r,hash:o}=this.mirror.campaign;return c`<div class="stack">
      <p>Campaign <code>${n}</code>, at entry ${r}, whose hash is <code>${o}</code></p>
      <div class="row">
        <button ?disabled=${this.busy} @click=${()=>this.work(()=>this.verify())}>Verify</button>
        <button ?disabled=${this.busy} @click=${()=>this.work(()=>this.save())}>Export</button>
      </div>
      ${this.finding?c`<p class="notice ${this.finding.tone}" role="status">${this.finding.text}</p>`:h}
    </div>`}};b([S()],an.prototype,"finding",2),b([S()],an.prototype,"busy",2),an=b([v("wl-record")],an);var na=e=>j(Number(e),"entry","entries");function ra({verdict:e,position:t,rolls:n,failure:r,firstUnverified:o,unverifiedEntries:s}){if(e===3)return{tone:"grave",text:`Failed at entry ${r.position}: ${r.reason}`};if(e===2)return{tone:"warn",text:`The chain holds, but today's rules differ on ${na(s)}, from entry ${o.position}.`};let a=["proved","unrevealed","seeded","typed","declared"].filter(i=>n?.[i]);return{tone:"good",text:`Verified ${na(t)}. Rolls: ${a.map(i=>`${n[i]} ${i}`).join(", ")||"none"}.`}}var De=class extends F{constructor(){super(...arguments);this.campaigns=[];this.rulesets=[];this.failure=""}firstUpdated(){this.read().catch(n=>this.failure=K(n))}async read(){let{query:n}=this.client,[r,{rulesets:o}]=await Promise.all([qe(s=>n.listCampaigns({pageSize:1e3,pageToken:s})),n.listRulesets({})]);this.campaigns=r.flatMap(s=>s.campaigns).sort((s,a)=>s.name.localeCompare(a.name)),this.rulesets=o}async start(n){let r=new Set(this.campaigns.map(({campaignId:a})=>a)),o=c`<wl-new-campaign
      .client=${this.client}
      .ruleset=${n}
      .taken=${r}
    ></wl-new-campaign>`,s=await P(`New campaign: ${n.title}`,o);s&&(location.hash=Eo(s.campaign.campaignId))}async import(){let n=c`<wl-import .client=${this.client}></wl-import>`,r=await P("Import a campaign",n);r&&(wt(ra(r.verification).text),location.hash=Eo(r.campaign.campaignId))}render(){return c`<header class="masthead">
        ${Yt}
        <h1 class="grow">Woundledger</h1>
        ${vo}
        <button class="quiet" @click=${()=>M(this,"wl-sign-out")}>${x("exit")} Sign out</button>
      </header>
      <main class="stack">
        ${this.failure?c`<p class="notice grave" role="alert">${this.failure}</p>`:h}
        ${this.campaigns.length?c`<h2>Campaigns</h2>
                <ul>
                  ${this.campaigns.map(n=>c`<li>${this.campaign(n)}</li>`)}
                </ul>`:h}
        <h2>Start a campaign</h2>
        <ul>
          ${this.rulesets.map(n=>c`<li>${this.game(n)}</li>`)}
          <li>
            <button class="card" @click=${this.import}>
              <span class="title">${x("book")} Import a campaign</span>
              <span>Play on from an archive.</span>
            </button>
          </li>
        </ul>
      </main>`}campaign({campaignId:n,name:r,ruleset:o,clock:s,position:a}){let i=this.rulesets.find(({name:d})=>d===o),l=i?.runsOnClock?`${se(Y(s))} \xB7 `:"";return c`<a class="button card" href=${Eo(n)}>
      <span class="eyebrow">${i?.title}</span>
      <bdi class="title">${r}</bdi>
      <span class="muted">${l}${j(Number(a),"entry","entries")}</span>
    </a>`}game(n){return c`<button class="card" @click=${()=>this.start(n)}>
      <span class="title">${x("plus")} ${n.title}</span>
      <span>Time moves by ${n.timeMovesBy}.</span>
      <span class="small muted">${n.credit}</span>
    </button>`}};De.styles=[I,So,E`
      main {
        max-width: 1040px;
        margin: 0 auto;
        padding: 28px 16px;
      }
      h2 {
        padding-bottom: 8px;
        border-bottom: 3px double var(--edge);
        font-size: 26px;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
        gap: 12px;
        margin-bottom: 24px;
      }
      .card {
        flex-direction: column;
        align-items: start;
        justify-content: start;
        gap: 4px;
        width: 100%;
        height: 100%;
        padding: 16px 18px;
        font-weight: 400;
        text-align: start;
        overflow-wrap: anywhere;
      }
      a.card {
        border-color: var(--line);
        border-left: 8px solid var(--accent);
        border-radius: 3px var(--radius) var(--radius) 3px;
      }
      a.card:hover {
        border-color: var(--accent);
      }
      button.card {
        border-style: dashed;
        background: none;
      }
      .title {
        font: 700 21px/1.2 var(--display);
      }
    `],b([w({attribute:!1})],De.prototype,"client",2),b([S()],De.prototype,"campaigns",2),b([S()],De.prototype,"rulesets",2),b([S()],De.prototype,"failure",2),De=b([v("wl-home")],De);var ln=(e,t,n)=>c`<section class="row">
    <div class="grow">
      <h3>${e}</h3>
      ${t}
    </div>
    ${n}
  </section>`,dn=class extends V{constructor(){super(...arguments);this.archived=[]}firstUpdated(){this.readArchived().catch(Ge)}heard(n){(n?.leftCharacterIds.length||n?.sheets.some(({characterId:r})=>this.archived.some(o=>o.characterId===r)))&&this.readArchived().catch(Ge)}async readArchived(){let{client:n,campaignId:r}=this.mirror,o=await qe(s=>n.query.listSheets({campaignId:r,includeArchived:!0,pageSize:1e3,pageToken:s}));this.archived=o.flatMap(({sheets:s})=>s.filter(({archived:a})=>a))}editSettings(){let{name:n,playersMayTypeFaces:r,settings:o}=this.mirror.campaign,s=o?L(be(xl,o)):{};return ie(this.mirror,U("updateCampaign",{name:n,playersMayTypeFaces:r,...s}))}async revealDice(){await it("Reveal the dice's secret?","Anyone in the campaign can then check every roll so far. Later rolls use a new secret.","Reveal it")&&await le(this.mirror,U("revealDice"))}async erase(){let{client:n,campaignId:r,campaign:o}=this.mirror;await it(`Delete ${o.name}?`,"Its characters, its whole chronicle and its links are erased. This cannot be undone.","Delete for good")&&(await n.campaigns.deleteCampaign({campaignId:r}),M(this,"wl-done"),location.hash="")}render(){let{ruleset:n,rights:r}=this.mirror;return c`<div class="stack">
      ${ln("Name and rules",c`${n.title}
          <p class="small muted">${n.credit}</p>`,c`<button @click=${this.editSettings}>Change settings</button>`)}
      ${ln("Archived characters",this.archived.length?c`<ul>
              ${this.archived.map(o=>this.archivedLine(o))}
            </ul>`:"None.")}
      ${n.rollsDice?this.dice():h}
      ${ln("Record",c`<wl-record .mirror=${this.mirror}></wl-record>`)}
      ${r.admin?ln("Delete","Erases the campaign for good.",c`<button @click=${()=>this.erase().catch(Ge)}>Delete campaign</button>`):h}
    </div>`}dice(){let{diceSeed:n,diceCommitment:r}=this.mirror.campaign;return n?ln("Dice",c`They repeat under the public seed <code>${n}</code>, and so prove nothing.`):ln("Dice",c`Sealed under <code>${r}</code>`,c`<button @click=${this.revealDice}>Reveal the secret</button>`)}archivedLine({characterId:n,name:r,status:o}){let s=()=>le(this.mirror,U("archiveCharacter",{characterId:n,restore:!0}));return c`<li class="row">
      <span class="grow"><bdi>${r}</bdi> ${Ct(o)}</span
      ><button aria-label="Bring back ${r}" @click=${s}>Bring back</button>
    </li>`}};dn.styles=[I,E`
      section {
        padding-top: 12px;
        border-top: 1px solid var(--line);
      }
      section.row {
        gap: 8px 16px;
      }
      section > .grow {
        flex-basis: 260px;
      }
      li {
        margin-top: 6px;
      }
      code {
        font-size: 12px;
      }
    `],b([S()],dn.prototype,"archived",2),dn=b([v("wl-manage")],dn);var Ft=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(Ft||{}),kp=[0,1],mc=[1,0],pc=[2,3],gc=[3,2],Bp={L:kp,M:mc,Q:pc,H:gc},Np=/^\d*$/,Mp=/^[A-Z0-9 $%*+./:-]*$/,oa="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",la=1,da=40,uc=3,Wp=3,Io=40,Yp=10,hc=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],fc=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],sa=class{constructor(t,n,r,o){if(this.version=t,this.ecc=n,t<la||t>da)throw new RangeError("Version value out of range");if(o<-1||o>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let s=Array.from({length:this.size}).fill(!1);for(let i=0;i<this.size;i++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(r);if(this.drawCodewords(a),o===-1){let i=1e9;for(let l=0;l<8;l++){this.applyMask(l),this.drawFormatBits(l);let d=this.getPenaltyScore();d<i&&(o=l,i=d),this.applyMask(l)}}this.mask=o,this.applyMask(o),this.drawFormatBits(o)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,Ft.Timing),this.setFunctionModule(r,6,r%2===0,Ft.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let r=0;r<n;r++)for(let o=0;o<n;o++)r===0&&o===0||r===0&&o===n-1||r===n-1&&o===0||this.drawAlignmentPattern(t[r],t[o]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,r=n;for(let s=0;s<10;s++)r=r<<1^(r>>>9)*1335;let o=(n<<10|r)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,$e(o,s));this.setFunctionModule(8,7,$e(o,6)),this.setFunctionModule(8,8,$e(o,7)),this.setFunctionModule(7,8,$e(o,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,$e(o,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,$e(o,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,$e(o,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let r=0;r<12;r++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let r=0;r<18;r++){let o=$e(n,r),s=this.size-11+r%3,a=Math.floor(r/3);this.setFunctionModule(s,a,o),this.setFunctionModule(a,s,o)}}drawFinderPattern(t,n){for(let r=-4;r<=4;r++)for(let o=-4;o<=4;o++){let s=Math.max(Math.abs(o),Math.abs(r)),a=t+o,i=n+r;a>=0&&a<this.size&&i>=0&&i<this.size&&this.setFunctionModule(a,i,s!==2&&s!==4,Ft.Position)}}drawAlignmentPattern(t,n){for(let r=-2;r<=2;r++)for(let o=-2;o<=2;o++)this.setFunctionModule(t+o,n+r,Math.max(Math.abs(o),Math.abs(r))!==1,Ft.Alignment)}setFunctionModule(t,n,r,o=Ft.Function){this.modules[n][t]=r,this.types[n][t]=o}addEccAndInterleave(t){let n=this.version,r=this.ecc;if(t.length!==xo(n,r))throw new RangeError("Invalid argument");let o=fc[r[0]][n],s=hc[r[0]][n],a=Math.floor(aa(n)/8),i=o-a%o,l=Math.floor(a/o),d=[],u=$p(s);for(let f=0,g=0;f<o;f++){let A=t.slice(g,g+l-s+(f<i?0:1));g+=A.length;let y=Qp(A,u);f<i&&A.push(0),d.push(A.concat(y))}let m=[];for(let f=0;f<d[0].length;f++)d.forEach((g,A)=>{(f!==l-s||A>=i)&&m.push(g[f])});return m}drawCodewords(t){if(t.length!==Math.floor(aa(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let o=0;o<this.size;o++)for(let s=0;s<2;s++){let a=r-s,l=(r+1&2)===0?this.size-1-o:o;!this.types[l][a]&&n<t.length*8&&(this.modules[l][a]=$e(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let r=0;r<this.size;r++){let o;switch(t){case 0:o=(r+n)%2===0;break;case 1:o=n%2===0;break;case 2:o=r%3===0;break;case 3:o=(r+n)%3===0;break;case 4:o=(Math.floor(r/3)+Math.floor(n/2))%2===0;break;case 5:o=r*n%2+r*n%3===0;break;case 6:o=(r*n%2+r*n%3)%2===0;break;case 7:o=((r+n)%2+r*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][r]&&o&&(this.modules[n][r]=!this.modules[n][r])}}getPenaltyScore(){let t=0;for(let s=0;s<this.size;s++){let a=!1,i=0,l=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[s][d]===a?(i++,i===5?t+=uc:i>5&&t++):(this.finderPenaltyAddHistory(i,l),a||(t+=this.finderPenaltyCountPatterns(l)*Io),a=this.modules[s][d],i=1);t+=this.finderPenaltyTerminateAndCount(a,i,l)*Io}for(let s=0;s<this.size;s++){let a=!1,i=0,l=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][s]===a?(i++,i===5?t+=uc:i>5&&t++):(this.finderPenaltyAddHistory(i,l),a||(t+=this.finderPenaltyCountPatterns(l)*Io),a=this.modules[d][s],i=1);t+=this.finderPenaltyTerminateAndCount(a,i,l)*Io}for(let s=0;s<this.size-1;s++)for(let a=0;a<this.size-1;a++){let i=this.modules[s][a];i===this.modules[s][a+1]&&i===this.modules[s+1][a]&&i===this.modules[s+1][a+1]&&(t+=Wp)}let n=0;for(let s of this.modules)n=s.reduce((a,i)=>a+(i?1:0),n);let r=this.size*this.size,o=Math.ceil(Math.abs(n*20-r*10)/r)-1;return t+=o*Yp,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,r=[6];for(let o=this.size-7;r.length<t;o-=n)r.splice(1,0,o);return r}}finderPenaltyCountPatterns(t){let n=t[1],r=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(r&&t[0]>=n*4&&t[6]>=n?1:0)+(r&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,r){return t&&(this.finderPenaltyAddHistory(n,r),n=0),n+=this.size,this.finderPenaltyAddHistory(n,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Qe(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function $e(e,t){return(e>>>t&1)!==0}var jn=class{constructor(t,n,r){if(this.mode=t,this.numChars=n,this.bitData=r,n<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Fp=[1,10,12,14],Lp=[2,9,11,13],Up=[4,8,16,16];function bc(e,t){return e[Math.floor((t+7)/17)+1]}function Ac(e){let t=[];for(let n of e)Qe(n,8,t);return new jn(Up,e.length,t)}function Xp(e){if(!yc(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);Qe(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new jn(Fp,e.length,t)}function Tp(e){if(!Ec(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let r=oa.indexOf(e.charAt(n))*45;r+=oa.indexOf(e.charAt(n+1)),Qe(r,11,t)}return n<e.length&&Qe(oa.indexOf(e.charAt(n)),6,t),new jn(Lp,e.length,t)}function Jp(e){return e===""?[]:yc(e)?[Xp(e)]:Ec(e)?[Tp(e)]:[Ac(Dp(e))]}function yc(e){return Np.test(e)}function Ec(e){return Mp.test(e)}function Kp(e,t){let n=0;for(let r of e){let o=bc(r.mode,t);if(r.numChars>=1<<o)return Number.POSITIVE_INFINITY;n+=4+o+r.bitData.length}return n}function Dp(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function aa(e){if(e<la||e>da)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function xo(e,t){return Math.floor(aa(e)/8)-hc[t[0]][e]*fc[t[0]][e]}function $p(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let r=0;r<e-1;r++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let o=0;o<t.length;o++)t[o]=ia(t[o],n),o+1<t.length&&(t[o]^=t[o+1]);n=ia(n,2)}return t}function Qp(e,t){let n=t.map(r=>0);for(let r of e){let o=r^n.shift();n.push(0),t.forEach((s,a)=>n[a]^=ia(s,o))}return n}function ia(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function _p(e,t,n=1,r=40,o=-1,s=!0){if(!(la<=n&&n<=r&&r<=da)||o<-1||o>7)throw new RangeError("Invalid value");let a,i;for(a=n;;a++){let m=xo(a,t)*8,f=Kp(e,a);if(f<=m){i=f;break}if(a>=r)throw new RangeError("Data too long")}for(let m of[mc,pc,gc])s&&i<=xo(a,m)*8&&(t=m);let l=[];for(let m of e){Qe(m.mode[0],4,l),Qe(m.numChars,bc(m.mode,a),l);for(let f of m.getData())l.push(f)}let d=xo(a,t)*8;Qe(0,Math.min(4,d-l.length),l),Qe(0,(8-l.length%8)%8,l);for(let m=236;l.length<d;m^=253)Qe(m,8,l);let u=Array.from({length:Math.ceil(l.length/8)},()=>0);return l.forEach((m,f)=>u[f>>>3]|=m<<7-(f&7)),new sa(a,t,u,o)}function Sc(e,t){let{ecc:n="L",boostEcc:r=!1,minVersion:o=1,maxVersion:s=40,maskPattern:a=-1,border:i=1}=t||{},l=typeof e=="string"?Jp(e):Array.isArray(e)?[Ac(e)]:void 0;if(!l)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let d=_p(l,Bp[n],o,s,a,r),u=jp({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},i);return t?.invert&&(u.data=u.data.map(m=>m.map(f=>!f))),t?.onEncoded?.(u),u}function jp(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(s=>{for(let a=0;a<t;a++)s.unshift(!1),s.push(!1)});for(let s=0;s<t;s++)e.data.unshift(Array.from({length:r},a=>!1)),e.data.push(Array.from({length:r},a=>!1));let o=Ft.Border;e.types.forEach(s=>{for(let a=0;a<t;a++)s.unshift(o),s.push(o)});for(let s=0;s<t;s++)e.types.unshift(Array.from({length:r},a=>o)),e.types.push(Array.from({length:r},a=>o));return e}var Op=/^(localhost|127\.[\d.]+|\[::1\])$/,lt=class extends F{constructor(){super(...arguments);this.name="";this.link=""}updated(){this.input.focus()}copy(){this.input.select(),document.execCommand("copy")&&wt("The link is copied.")}render(){let{data:n,size:r}=Sc(this.link,{border:3}),o=n.flatMap((s,a)=>s.map((i,l)=>i?`M${l} ${a}h1v1h-1z`:""));return c`<div class="notice good row">
      <svg viewBox="0 0 ${r} ${r}" role="img" aria-label="The link as a QR code">
        <path d=${o.join("")} />
      </svg>
      <div class="stack">
        <p>
          <b><bdi>${this.name}</bdi>'s link.</b> It is shown only now, and signs in whoever has it.
        </p>
        <div class="row">
          <input class="grow" readonly aria-label="New link" .value=${this.link} /><button
            @click=${this.copy}
          >
            Copy
          </button>
        </div>
        ${Op.test(location.hostname)?c`<p class="small muted">
                It opens only on this computer. For phones, run <code>woundledger serve --lan</code> and make
                links from the address that it prints.
              </p>`:h}
      </div>
    </div>`}};lt.styles=[I,E`
      .notice {
        justify-content: center;
        gap: 14px;
      }
      .stack {
        flex: 1 1 220px;
        gap: 8px;
      }
      svg {
        width: 150px;
        border-radius: 4px;
        background: #fff;
        shape-rendering: crispEdges;
      }
    `],b([w()],lt.prototype,"name",2),b([w()],lt.prototype,"link",2),b([Re("input")],lt.prototype,"input",2),lt=b([v("wl-link")],lt);var vc=[X("name","whose link",1,{required:!0,help:"The chronicle shows this name."}),X("role","role",4,{required:!0,choices:[{name:"ROLE_PLAYER",label:"player",help:"Rolls and treats as their own characters."},{name:"ROLE_SPECTATOR",label:"spectator",help:"Only watches."},{name:"ROLE_GM",label:"GM",help:"Does everything in this campaign."}]})],Hp=X("characterIds","their characters",7,{repeated:!0}),ca={role:"ROLE_PLAYER"},ua=e=>e>=3?"GM":At[e].toLowerCase(),Ne=class extends V{constructor(){super(...arguments);this.tokens=[];this.request=ca;this.failure="";this.busy=!1}firstUpdated(){this.change()}async change(n){let{client:r,campaignId:o}=this.mirror;[this.busy,this.failure]=[!0,""];try{await n?.();let s=await qe(a=>r.access.listTokens({campaignId:o,pageToken:a}));this.tokens=s.flatMap(a=>a.tokens).sort((a,i)=>a.name.localeCompare(i.name))}catch(s){this.failure=K(s)}this.busy=!1}create(n){n.preventDefault();let{client:r,campaignId:o}=this.mirror,s=te(Gl,{...this.request,campaignId:o});s.role!==2&&(s.characterIds=[]),this.change(async()=>{let{tokenId:a,secret:i}=await r.access.createToken(s);[this.made,this.request]=[{tokenId:a,name:s.name,link:ic(i)},ca]})}async revoke({tokenId:n,name:r}){let{client:o,campaignId:s}=this.mirror;await it(`Revoke ${r}'s link?`,"It stops working at once, wherever it is open.","Revoke")&&(this.made?.tokenId===n&&(this.made=void 0),await this.change(()=>o.access.revokeToken({campaignId:s,tokenId:n})))}render(){let n=this.request.role===ca.role?[...vc,Hp]:vc;return c`<div class="stack">
      ${this.made?c`<wl-link .name=${this.made.name} .link=${this.made.link}></wl-link>`:h}
      <form class="stack" @submit=${this.create}>
        <div class="fields">
          ${z(n,this.request,r=>this.request=r,{mirror:this.mirror})}
        </div>
        ${this.failure?c`<p class="notice grave" role="alert">${this.failure}</p>`:h}
        <div class="row end"><button class="primary" ?disabled=${this.busy}>Make a link</button></div>
      </form>
      ${this.tokens.length?c`<h3>Links in use</h3>
              <ul>
                ${this.tokens.map(r=>this.token(r))}
              </ul>`:h}
    </div>`}token(n){let r=[C(ua(n.role)),...n.characterIds.map(o=>this.nameOf(o))];return c`<li class="row">
      <span class="grow"
        ><b><bdi>${n.name}</bdi></b> <span class="muted">${r.join(" \xB7 ")}</span></span
      >
      <button aria-label="Revoke ${n.name}" @click=${()=>this.revoke(n)}>Revoke</button>
    </li>`}};Ne.styles=[I,Se,E`
      li {
        padding: 6px 0;
        border-top: 1px solid var(--line);
      }
    `],b([S()],Ne.prototype,"tokens",2),b([S()],Ne.prototype,"request",2),b([S()],Ne.prototype,"made",2),b([S()],Ne.prototype,"failure",2),b([S()],Ne.prototype,"busy",2),Ne=b([v("wl-players")],Ne);var Ic=E`
  :host {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  .top {
    flex: none;
    max-height: 45dvh;
    padding: 12px 16px;
    overflow-y: auto;
  }
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(290px, 3fr) minmax(0, 6fr) minmax(300px, 4fr);
    min-height: 0;
  }
  main > section {
    position: relative;
    padding: 4px 16px 16px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  main > .sheet {
    padding: 18px 20px;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: 12px 12px 0 0;
    background: var(--card);
  }
  footer {
    flex: none;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  wl-timeline {
    margin: 0 16px;
  }
  .then {
    margin-bottom: 10px;
  }
  label {
    gap: 4px;
    cursor: pointer;
  }
  nav {
    display: none;
    border-top: 1px solid var(--line);
  }
  nav button {
    flex: 1;
    min-height: 50px;
    border: 0;
    border-radius: 0;
    color: var(--muted);
    outline-offset: -4px;
  }
  nav [aria-pressed="true"] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--ink);
    font-weight: 700;
  }

  @media (width < 1100px) {
    nav {
      display: flex;
    }
  }
  @media (760px <= width < 1100px) {
    main {
      grid-template-columns: 320px minmax(0, 1fr);
    }
    main > .sheet {
      margin-right: 16px;
    }
    nav .party,
    main:not([data-pane="chronicle"]) > .chronicle,
    [data-pane="chronicle"] > .sheet {
      display: none;
    }
  }
  @media (width < 760px) {
    :host {
      height: auto;
      min-height: 100dvh;
    }
    .top {
      max-height: none;
    }
    main {
      grid-template-columns: minmax(0, 1fr);
    }
    main > section {
      display: none;
    }
    main > .sheet {
      padding: 16px;
      border-inline: 0;
      border-radius: 0;
    }
    [data-pane="party"] > .party,
    [data-pane="sheet"] > .sheet,
    [data-pane="chronicle"] > .chronicle {
      display: block;
    }
    footer {
      position: sticky;
      bottom: 0;
    }
    .masthead {
      gap: 0;
      padding-right: 8px;
    }
    .masthead .label {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
`;var xc={party:"people",sheet:"person",chronicle:"book"},_e=class extends V{constructor(){super(...arguments);this.selected="";this.narrowed=!1;this.pane="party"}heard(n){n&&!n.entry&&(this.past=void 0)}willUpdate(){if(document.title=`${this.mirror.campaign.name} \xB7 Woundledger`,this.mirror.sheets.has(this.selected)||this.board.sheets.has(this.selected))return;let n=Jr(this.board.sheets.values()),r=n.find(({characterId:o})=>this.mirror.rights.owns(o));this.selected=(r??n[0])?.characterId??""}select({detail:n}){this.selected=n,this.show("sheet"),this.updateComplete.then(()=>this.renderRoot.querySelector("section.sheet").focus({preventScroll:!0}))}show(n){this.pane=n,scrollTo(0,0)}render(){let{mirror:n,past:r,selected:o}=this,s=a=>this.narrowed=a.target.checked;return c`${this.masthead()}
      <div class="top">
        <wl-connection .mirror=${n}></wl-connection>
        ${r?this.then(r):h}
        <wl-clock .mirror=${n} .past=${r}></wl-clock>
        <wl-rolls .mirror=${n}></wl-rolls>
      </div>
      <main data-pane=${this.pane} @wl-select=${this.select}>
        <section class="party">
          <wl-board .mirror=${n} .past=${r} .selected=${o}></wl-board>
        </section>
        <section class="sheet" aria-label="Sheet" tabindex="-1">
          ${o?c`<wl-sheet .mirror=${n} .past=${r} .characterId=${o}
                  ><wl-forecast .mirror=${n} .past=${r} .characterId=${o}></wl-forecast
                ></wl-sheet>`:c`<p class="empty">
                  ${this.gm?"Add a character to the party, and their sheet shows here.":"No one is in play yet."}
                </p>`}
        </section>
        <section class="chronicle">
          <wl-chronicle .mirror=${n} .past=${r} .characterId=${this.narrowed?o:""}>
            <label class="row small muted" ?hidden=${!o} title="Only ${this.nameOf(o)}">
              <input type="checkbox" @change=${s} /> This sheet
            </label>
          </wl-chronicle>
        </section>
      </main>
      <footer>
        <wl-timeline
          .mirror=${n}
          .past=${r}
          @wl-travel=${({detail:a})=>this.past=a??void 0}
        ></wl-timeline>
        <nav aria-label="Panes">
          ${Object.keys(xc).map(a=>c`<button class=${a} aria-pressed=${a===this.pane} @click=${()=>this.show(a)}>
                ${x(xc[a])} ${C(a)}
              </button>`)}
        </nav>
      </footer>`}masthead(){let{mirror:n}=this,{campaign:r,caller:o,rights:s,ruleset:a}=n,i=s.admin?"GM":`${o.name}, ${ua(o.role)}`,l=(d,u,m)=>c`<button class="quiet" title=${d} @click=${m}>
        ${x(u)} <span class="label">${d}</span>
      </button>`;return c`<header class="masthead">
      ${s.admin?c`<a href="#" aria-label="All campaigns" title="All campaigns">${Yt}</a>`:Yt}
      <div class="grow">
        <h1><bdi>${r.name}</bdi></h1>
        <p class="small muted">${a.title} · ${i}</p>
      </div>
      ${s.gm?[l("Players","people",()=>P("Players and links",c`<wl-players .mirror=${n}></wl-players>`)),l("Campaign","settings",()=>P("Campaign",c`<wl-manage .mirror=${n}></wl-manage>`))]:l("Verify or export","book",()=>P("The record",c`<wl-record .mirror=${n}></wl-record>`))}
      ${vo} ${l("Sign out","exit",()=>M(this,"wl-sign-out"))}
    </header>`}then({campaign:n}){return c`<div class="notice warn row then">
      <span class="grow">${x("undo")} <b>The past,</b> just after entry ${n.position}.</span>
      <button class="primary" @click=${()=>this.timeline.travel(this.mirror.campaign.position)}>
        Back to now
      </button>
    </div>`}};_e.styles=[I,So,Ic],b([S()],_e.prototype,"selected",2),b([S()],_e.prototype,"narrowed",2),b([S()],_e.prototype,"pane",2),b([Re("wl-timeline")],_e.prototype,"timeline",2),_e=b([v("wl-table")],_e);var cn=class extends F{constructor(){super();this.screen={is:"loading"};this.visits=0;ta(),addEventListener("hashchange",()=>{this.visit()}),this.addEventListener("wl-sign-out",()=>this.signIn("")),this.visit()}signIn(n){Ps(n),this.visit()}async visit(){let n=++this.visits;sc(),Rc(this.screen),this.screen={is:"loading"},document.title="Woundledger";let r=await zp(ac());n===this.visits?this.screen=r:Rc(r)}render(){let{screen:n}=this;return n.is==="home"?c`<wl-home .client=${n.client}></wl-home>`:n.is==="table"?uo(n,c`<wl-table .mirror=${n.mirror}></wl-table>`):c`<main class="stack">
      <h1 class="row">${Yt} Woundledger</h1>
      ${n.is==="loading"?c`<p class="muted" role="status">Opening the ledger…</p>`:h}
      ${"why"in n&&n.why?c`<p class="notice grave" role="alert">${n.why}</p>`:h}
      ${n.is==="signIn"?this.signInForm():h}
      ${n.is==="failed"?c`<div class="row">
              <button class="primary" @click=${this.visit}>Try again</button>
              ${ea()?c`<a class="button" href="#">All campaigns</a>`:h}
            </div>`:h}
    </main>`}signInForm(){return c`<form class="stack" @submit=${r=>{r.preventDefault();let o=r.target.querySelector("input").value;this.signIn(o.trim().replace(/^.*#token=/,""))}}>
      <p>
        Open the link that your GM gave you, or the one that <code>woundledger serve</code> printed. You can
        also paste it here.
      </p>
      <input
        type="password"
        required
        pattern="[ -~]+"
        aria-label="Link or token"
        placeholder="Link or token"
        autocomplete="off"
      />
      <button class="primary">Sign in</button>
    </form>`}};cn.styles=[I,E`
      :host {
        min-height: 100dvh;
        background: var(--paper);
      }
      main {
        max-width: 420px;
        margin: 0 auto;
        padding: 18vh 20px 20px;
      }
      h1 {
        font-size: 32px;
      }
      h1 img {
        margin-right: 6px;
      }
    `],b([S()],cn.prototype,"screen",2),cn=b([v("wl-console")],cn);async function zp(e){let t=new Ur({baseUrl:qs(),token:e});try{let n=(await t.access.getCaller({})).token,r=n.role===4?ea():n.campaignId;return r?{is:"table",mirror:await Tr.open(t,r)}:{is:"home",client:t}}catch(n){return Ue(n,"UNAUTHENTICATED")?{is:"signIn",why:e&&"That link is unknown here, or has been revoked. Ask your GM for a new one."}:{is:"failed",why:K(n)}}}function Rc(e){e.is==="table"&&e.mirror.close()}export{cn as Console};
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

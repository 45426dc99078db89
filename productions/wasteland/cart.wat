;; Wasteland as a 256-byte MicroW8 cart: the picture of scenes/wasteland and the voice of song.c.
;;
;; The machine supplies the types, imports and memory, so this is assembled unchecked, and calls
;; imports by number: 0 is sin, 1 cos, 9 a floored fmod and 20 the time in seconds.
;;
;; It is written for the packer. What has been said before is nearly free to say again, so phrases
;; and constants recur to the letter. A small integer, converted, is mostly cheaper than a float.
;; Even the order of the locals counts: the build fails if a change passes 256 bytes.
(module
  ;; The machine's first six types, only so that ours get the right numbers. They are not packed.
  (type $upd (func))
  (type (func (result i32)))
  (type (func (result f32)))
  (type (func (param i32)))
  (type (func (param i32) (result i32)))
  (type $snd (func (param i32) (result f32)))

  (export "upd" (func 64))
  (export "snd" (func 65))

  (func (type $upd)
    (local $k f32) (local $shift f32) (local $swell f32) (local $depth f32)
    (local $y f32) (local $pixel f32) (local $x f32) (local $z f32)

    loop ;; For each pixel of the even lines.
      f32.const 0  local.tee $depth  local.set $shift

      loop ;; For each step along its ray. The last is shifted toward the light.

        ;; swell = |sin(time / 19)| tilts the camera, grows the bones and fades the picture.
        ;; x = (column / 160 - swell) * depth * 0.75 - shift - cos(depth) + time / 3
        local.get $pixel  f32.const 160  f32.div  i32.const 2  f32.convert_i32_s  call 9
        call 20  i32.const 19  f32.convert_i32_s  f32.div  call 0  f32.abs  local.tee $swell
        f32.sub  local.get $depth  f32.mul  f32.const 0.75  f32.mul  local.get $shift  f32.sub
        local.get $depth  call 1  f32.sub
        call 20  i32.const 3  f32.convert_i32_s  f32.div  f32.add
        local.tee $x  local.get $x  f32.mul

        ;; z = depth - 2
        local.get $depth  i32.const 2  f32.convert_i32_s  f32.sub
        local.tee $z  local.get $z  f32.mul  f32.add

        ;; y = (line / 160 - swell) * depth * 0.75 - shift - 2. That leaves |p|^2 on the stack.
        local.get $pixel  f32.const 160  f32.div  f32.const 160  f32.div
        i32.const 2  f32.convert_i32_s  f32.div  local.get $swell
        f32.sub  local.get $depth  f32.mul  f32.const 0.75  f32.mul  local.get $shift  f32.sub
        i32.const 2  f32.convert_i32_s  f32.sub
        local.tee $y  local.get $y  f32.mul  f32.add

        ;; Five folds, written out because four repeats pack smaller than a counter. Each turns
        ;; |p|^2 into k = |p|^2 / (swell + 2.625), sets p = sin(p / k) and pushes the new |p|^2.
        local.get $swell  f32.const 2.625  f32.add  f32.div  local.tee $k
        local.get $x  local.get $k  f32.div  call 0  local.tee $x  local.get $x  f32.mul
        local.get $z  local.get $k  f32.div  call 0  local.tee $z  local.get $z  f32.mul  f32.add
        local.get $y  local.get $k  f32.div  f32.const 0.75  f32.mul
        call 0  local.tee $y  local.get $y  f32.mul  f32.add

        local.get $swell  f32.const 2.625  f32.add  f32.div  local.tee $k
        local.get $x  local.get $k  f32.div  call 0  local.tee $x  local.get $x  f32.mul
        local.get $z  local.get $k  f32.div  call 0  local.tee $z  local.get $z  f32.mul  f32.add
        local.get $y  local.get $k  f32.div  f32.const 0.75  f32.mul
        call 0  local.tee $y  local.get $y  f32.mul  f32.add

        local.get $swell  f32.const 2.625  f32.add  f32.div  local.tee $k
        local.get $x  local.get $k  f32.div  call 0  local.tee $x  local.get $x  f32.mul
        local.get $z  local.get $k  f32.div  call 0  local.tee $z  local.get $z  f32.mul  f32.add
        local.get $y  local.get $k  f32.div  f32.const 0.75  f32.mul
        call 0  local.tee $y  local.get $y  f32.mul  f32.add

        local.get $swell  f32.const 2.625  f32.add  f32.div  local.tee $k
        local.get $x  local.get $k  f32.div  call 0  local.tee $x  local.get $x  f32.mul
        local.get $z  local.get $k  f32.div  call 0  local.tee $z  local.get $z  f32.mul  f32.add
        local.get $y  local.get $k  f32.div  f32.const 0.75  f32.mul
        call 0  local.tee $y  local.get $y  f32.mul  f32.add

        local.get $swell  f32.const 2.625  f32.add  f32.div  local.tee $k
        local.get $x  local.get $k  f32.div  call 0  local.tee $x  local.get $x  f32.mul
        local.get $z  local.get $k  f32.div  call 0  local.tee $z  local.get $z  f32.mul  f32.add
        local.get $y  local.get $k  f32.div  f32.const 0.75  f32.mul
        call 0  local.tee $y  local.get $y  f32.mul  f32.add

        ;; The distance is the product of all six. It goes in $y, and the ray moves on by it.
        f32.mul  f32.mul  f32.mul  f32.mul  f32.mul  local.tee $y
        local.get $depth  f32.add  local.set $depth

        ;; Go on unless that was the shifted step. The shift becomes 1/8 on a hit, which is
        ;; (15 - depth) * distance < 2/8: far bones thicken, and every ray ends by about 15.
        local.get $shift  i32.reinterpret_f32  i32.eqz
        i32.const 15  f32.convert_i32_s  local.get $depth  f32.sub  local.get $y  f32.mul
        i32.const 2  f32.convert_i32_s  i32.const 8  f32.convert_i32_s  f32.div  f32.lt
        f32.convert_i32_s  i32.const 8  f32.convert_i32_s  f32.div  local.set $shift
        br_if 0
      end

      ;; The odd line: the room toward the light, over the depth, on the brown ramp.
      local.get $pixel  i32.trunc_f32_s
      i32.const 320  f32.convert_i32_s  local.get $y  f32.mul  local.get $depth  f32.div
      i32.const 15  f32.convert_i32_s  f32.min  local.get $swell  f32.sqrt  f32.mul
      i32.trunc_f32_s  i32.const 96  i32.add  i32.store8 offset=440

      ;; The even line above it: depth, as fog, on the blue ramp. The screen begins at address 120.
      local.get $pixel  i32.trunc_f32_s
      local.get $depth
      i32.const 15  f32.convert_i32_s  f32.min  local.get $swell  f32.sqrt  f32.mul
      i32.trunc_f32_s  i32.const 16  i32.add  i32.store8 offset=120

      ;; Two lines down. Wrapping one short of the screen's size leads to the top of the next
      ;; column, and after the last column to pixel 320.
      local.get $pixel
      i32.const 320  f32.convert_i32_s  f32.add  i32.const 320  f32.convert_i32_s  f32.add
      i32.const 76799  f32.convert_i32_s  call 9  local.tee $pixel
      i32.const 320  f32.convert_i32_s  f32.ne
      br_if 0
    end)

  (func (type $snd) (param $index i32) (result f32)
    ;; As many locals as above, so that the two declarations pack as one.
    (local f32 f32 f32 f32) (local $tick f32) (local $saw f32) (local f32 f32)

    ;; A beat is four ticks of 160 * 160 calls.
    local.get $index  f32.convert_i32_s
    f32.const 160  f32.div  f32.const 160  f32.div  local.tee $tick

    ;; The drone's phase: harmonic 2, 3 or 4 of a root that climbs 8, 9, 10 every 16 ticks.
    local.get $tick  i32.trunc_f32_s
    i32.const 3  i32.rem_s  i32.const 2  i32.add  f32.convert_i32_s  f32.mul
    local.get $tick  i32.trunc_f32_s  i32.const 4  i32.shr_s
    i32.const 3  i32.rem_s  i32.const 8  i32.add  f32.convert_i32_s  f32.mul

    ;; The kick's phase: a square root, so that its pitch falls.
    local.get $tick  i32.const 2  f32.convert_i32_s  call 9
    f32.sqrt  i32.const 17  f32.convert_i32_s  f32.mul

    ;; Two ticks of kick, then two of drone.
    local.get $tick  i32.trunc_f32_s  i32.const 2  i32.and  select

    ;; A sawtooth from 0 to 2, rounded off by sin(saw * (saw - 2)), and faded with the picture.
    i32.const 2  f32.convert_i32_s  f32.mul  i32.const 2  f32.convert_i32_s  call 9
    local.tee $saw  local.get $saw  i32.const 2  f32.convert_i32_s  f32.sub  f32.mul  call 0
    call 20  i32.const 19  f32.convert_i32_s  f32.div  call 0  f32.mul))

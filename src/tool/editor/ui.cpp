// The only C++, and the only file that knows of Dear ImGui.
#include "tool/editor/ui.h"

#include <cmath>
#include <cstddef>
#include <cstring>
#include <imgui.h>
#include <initializer_list>

static_assert(sizeof(ui_vertex) == sizeof(ImDrawVert) &&
                  offsetof(ui_vertex, rgba) == offsetof(ImDrawVert, col) &&
                  sizeof(ImDrawIdx) == sizeof(uint16_t),
              "ImGui's meshes are handed on as they are");

namespace {

constexpr float FONT_POINTS = 15, CODE_POINTS = 13;
enum { TEXT_FONT, CODE_FONT }; // In the order in which they are added.

ImU32 packed(ui_color color) {
    return IM_COL32(color >> 24, color >> 16 & 255, color >> 8 & 255, color & 255);
}

ImVec4 floats(ui_color color) { return ImGui::ColorConvertU32ToFloat4(packed(color)); }
ImVec2 corner(ui_box box) { return {box.x, box.y}; }
ImVec2 far_corner(ui_box box) { return {box.x + box.width, box.y + box.height}; }

void set_style() {
    ImGuiStyle &style = ImGui::GetStyle();
    style.WindowPadding = {12, 8};
    style.FramePadding = {9, 4};
    style.ItemSpacing = {6, 6};
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.GrabMinSize = 6;
    style.ScrollbarSize = 10;
    auto paint = [&](std::initializer_list<ImGuiCol> parts, ui_color color) {
        for (ImGuiCol part : parts) style.Colors[part] = floats(color);
    };
    paint({ImGuiCol_Text}, UI_TEXT);
    paint({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, UI_PANEL);
    paint({ImGuiCol_PopupBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_ScrollbarGrab}, UI_CONTROL);
    paint({ImGuiCol_FrameBg}, UI_WELL);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
           ImGuiCol_HeaderHovered},
          0x333a4aff);
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, 0x434c61ff);
    paint({ImGuiCol_SliderGrab, ImGuiCol_TextSelectedBg}, ui_faded(UI_ACCENT, 0x90));
    paint({ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark}, UI_ACCENT);
}

} // namespace

void ui_open(const char *font_file) {
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = const_cast<char *>(font_file);
    const int keys[][2] = {
        {ImGuiKey_LeftArrow, KEY_LEFT},
        {ImGuiKey_RightArrow, KEY_RIGHT},
        {ImGuiKey_Home, KEY_HOME},
        {ImGuiKey_End, KEY_END},
        {ImGuiKey_Delete, KEY_DELETE},
        {ImGuiKey_Backspace, KEY_BACKSPACE},
        {ImGuiKey_Enter, KEY_ENTER},
        {ImGuiKey_Escape, KEY_ESCAPE},
        {ImGuiKey_A, 'A'},
        {ImGuiKey_C, 'C'},
        {ImGuiKey_V, 'V'},
        {ImGuiKey_X, 'X'},
        {ImGuiKey_Z, 'Z'},
    };
    for (const auto &key : keys) io.KeyMap[key[0]] = key[1];
    set_style();
}

void ui_close() { ImGui::DestroyContext(); }

void ui_hear(const window_event *event) {
    ImGuiIO &io = ImGui::GetIO();
    float scale = io.DisplayFramebufferScale.x;
    if (event->kind == window_event::EVENT_POINTER || event->kind == window_event::EVENT_BUTTON)
        io.MousePos = {event->x / scale, event->y / scale};
    if (event->kind == window_event::EVENT_BUTTON) io.MouseDown[event->code] = event->down;
    if (event->kind == window_event::EVENT_WHEEL) io.MouseWheel += event->y;
    if (event->kind == window_event::EVENT_TEXT) io.AddInputCharactersUTF8(event->text);
    if (event->kind == window_event::EVENT_KEY) io.KeysDown[event->code] = event->down;
    io.KeyCtrl = io.KeysDown[KEY_CONTROL];
    io.KeyShift = io.KeysDown[KEY_SHIFT];
}

bool ui_is_typing() { return ImGui::GetIO().WantTextInput; }
bool ui_is_held() { return ImGui::IsAnyItemActive(); }

const uint8_t *ui_set_scale(float scale, int *width, int *height) {
    ImGuiIO &io = ImGui::GetIO();
    io.DisplayFramebufferScale = {scale, scale};
    io.FontGlobalScale = 1 / scale;
    // Latin, Greek and Cyrillic; then dashes and curly quotes, which a compiler's errors have.
    static const ImWchar letters[] = {0x0020, 0x052F, 0x2010, 0x2027, 0};
    io.Fonts->Clear();
    io.Fonts->AddFontFromFileTTF(static_cast<const char *>(io.UserData), FONT_POINTS * scale,
                                 nullptr, letters);
    ImFontConfig code; // For ImGui's own monospaced font, which is sharp only on whole pixels.
    code.SizePixels = std::round(CODE_POINTS * scale);
    code.OversampleH = 1;
    code.PixelSnapH = true;
    io.Fonts->AddFontDefault(&code);
    uint8_t *coverage = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&coverage, width, height);
    return coverage;
}

void ui_begin(int pixel_width, int pixel_height, double seconds_passed) {
    ImGuiIO &io = ImGui::GetIO();
    float scale = io.DisplayFramebufferScale.x;
    io.DisplaySize = {static_cast<float>(pixel_width) / scale,
                      static_cast<float>(pixel_height) / scale};
    io.DeltaTime = static_cast<float>(seconds_passed) + 1e-5F;
    ImGui::NewFrame();
}

void ui_end(const ui_painter *painter) {
    ImGui::Render();
    const ImDrawData *data = ImGui::GetDrawData();
    for (int i = 0; i < data->CmdListsCount; i++) {
        const ImDrawList *list = data->CmdLists[i];
        if (list->IdxBuffer.empty()) continue;
        painter->mesh(painter->user, reinterpret_cast<const ui_vertex *>(list->VtxBuffer.Data),
                      list->VtxBuffer.Size, list->IdxBuffer.Data, list->IdxBuffer.Size);
        for (const ImDrawCmd &command : list->CmdBuffer) {
            const ImVec4 &clip = command.ClipRect;
            painter->triangles(
                painter->user, static_cast<int>(command.IdxOffset),
                static_cast<int>(command.ElemCount),
                {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y},
                static_cast<uint32_t>(reinterpret_cast<uintptr_t>(command.TextureId)));
        }
    }
}

void ui_panel_begin(const char *name, ui_box box, ui_panel_kind kind) {
    ImGuiWindowFlags flags =
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;
    if (kind != UI_SCROLLING)
        flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    if (kind != UI_IN_FRONT) flags |= ImGuiWindowFlags_NoBringToFrontOnFocus;
    if (kind == UI_BARE) flags |= ImGuiWindowFlags_NoBackground;
    ImGui::SetNextWindowPos(corner(box));
    ImGui::SetNextWindowSize({box.width, kind == UI_IN_FRONT ? 0 : box.height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, kind == UI_IN_FRONT ? 6.0F : 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, kind == UI_IN_FRONT ? 1.0F : 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        kind == UI_BARE ? ImVec2{} : ImGui::GetStyle().WindowPadding);
    ImGui::Begin(name, nullptr, flags);
    ImGui::PopStyleVar(3);
}

void ui_panel_end() { ImGui::End(); }
void ui_beside(float x) { ImGui::SameLine(x); }
void ui_beside_from_right(float width) {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - width);
}
void ui_gap() { ImGui::Dummy({8, 2}); }
void ui_scope_begin(int number) { ImGui::PushID(number); }
void ui_scope_end() { ImGui::PopID(); }

void ui_text(ui_color color, const char *text) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(floats(color), "%s", text);
}

void ui_paragraph(ui_color color, const char *text) {
    ImGui::PushTextWrapPos();
    ImGui::TextColored(floats(color), "%s", text);
    ImGui::PopTextWrapPos();
}

void ui_fault(const char *text) {
    while (*text) {
        int length = static_cast<int>(std::strcspn(text, "\n"));
        bool is_code = *text == ' ';
        ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[is_code ? CODE_FONT : TEXT_FONT]);
        ImGui::PushTextWrapPos(is_code ? -1.0F : 0.0F); // Below zero, it is never wrapped.
        ImGui::TextColored(floats(UI_BAD), "%.*s", length, text);
        ImGui::PopTextWrapPos();
        ImGui::PopFont();
        text += length + (text[length] == '\n');
    }
}

void ui_tip(const char *text) {
    if (*text && ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) ImGui::SetTooltip("%s", text);
}

bool ui_section(const char *name) {
    return ImGui::CollapsingHeader(name, ImGuiTreeNodeFlags_DefaultOpen);
}

bool ui_button(const char *name, bool lit) {
    const ImGuiCol lit_parts[] = {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_Text};
    if (lit)
        for (ImGuiCol part : lit_parts)
            ImGui::PushStyleColor(part, packed(part == ImGuiCol_Text ? UI_WELL : UI_ACCENT));
    bool pressed = ImGui::Button(name);
    ImGui::PopStyleColor(lit ? IM_ARRAYSIZE(lit_parts) : 0);
    return pressed;
}

bool ui_choice(const char *name, bool chosen) { return ImGui::Selectable(name, chosen); }

void ui_meter(const char *name, const char *figure, float share) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, FONT_POINTS + 3});
    ui_box box = ui_last_box();
    float figure_width = ImGui::CalcTextSize(figure).x + 4;
    ui_fill({box.x, box.y, box.width * share, box.height}, ui_faded(UI_ACCENT, 0x48), 3);
    ui_label({box.x + 4, box.y, box.width - figure_width - 12, box.height}, UI_TEXT, name);
    ui_label({box.x + box.width - figure_width, box.y, figure_width, box.height}, UI_TEXT, figure);
}

bool ui_numbers(float *numbers, int count, float min, float max, bool whole) {
    ImGui::SetNextItemWidth(-1);
    const char *format = whole ? "%.0f" : "%.4g";
    if (min >= max)
        return ImGui::DragScalarN("##", ImGuiDataType_Float, numbers, count, whole ? 0.2F : 0.01F,
                                  nullptr, nullptr, format);
    return ImGui::SliderScalarN("##", ImGuiDataType_Float, numbers, count, &min, &max, format,
                                ImGuiSliderFlags_AlwaysClamp);
}

bool ui_switch(bool *on) { return ImGui::Checkbox("##", on); }

bool ui_colour(float srgb[3]) {
    ImGui::SetNextItemWidth(-1);
    return ImGui::ColorEdit3("##", srgb,
                             ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
}

bool ui_words(char *text, int capacity) {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##", text, static_cast<size_t>(capacity));
    return ImGui::IsItemDeactivatedAfterEdit();
}

ui_pointer ui_area(const char *name, ui_box box) {
    const ImGuiIO &io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(corner(box));
    ImGui::InvisibleButton(name, {box.width > 1 ? box.width : 1, box.height > 1 ? box.height : 1},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    ui_pointer pointer = {
        ImGui::IsItemHovered(), {}, {}, io.MousePos.x, io.MousePos.y, io.MouseDelta.x,
        io.MouseDelta.y,        0};
    if (pointer.hovered) pointer.wheel = io.MouseWheel;
    for (int button : {BUTTON_LEFT, BUTTON_RIGHT}) {
        pointer.held[button] = ImGui::IsItemActive() && io.MouseDown[button];
        pointer.pressed[button] = ImGui::IsItemClicked(button);
        // On the way to a press is no part of the drag.
        if (pointer.pressed[button]) pointer.moved_x = pointer.moved_y = 0;
    }
    return pointer;
}

ui_box ui_last_box() {
    ImVec2 at = ImGui::GetItemRectMin(), size = ImGui::GetItemRectSize();
    return {at.x, at.y, size.x, size.y};
}

void ui_fill(ui_box box, ui_color color, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(corner(box), far_corner(box), packed(color),
                                              rounding);
}

void ui_triangle(const float xy[6], ui_color color) {
    ImGui::GetWindowDrawList()->AddTriangleFilled({xy[0], xy[1]}, {xy[2], xy[3]}, {xy[4], xy[5]},
                                                  packed(color));
}

void ui_label(ui_box box, ui_color color, const char *text) {
    ImVec4 clip = {box.x, box.y, box.x + box.width, box.y + box.height};
    if (box.width > 0)
        ImGui::GetWindowDrawList()->AddText(nullptr, 0,
                                            {box.x, box.y + (box.height - FONT_POINTS) / 2},
                                            packed(color), text, nullptr, 0, &clip);
}

void ui_picture(ui_box box, uint32_t texture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui keeps any texture's handle as a pointer.
    auto *handle = reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture));
    ImGui::GetWindowDrawList()->AddImage(handle, corner(box), far_corner(box), {0, 1}, {1, 0});
}

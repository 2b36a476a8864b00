//go:build ignore

// Go's runtime takes its random numbers from bcryptprimitives.dll, which Wine 8 lacks.
// This stands in for it, in the tests only.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
	return RtlGenRandom(buffer, (ULONG)length);
}
